// Times a job in Hebb. A job is { kind, options, call, train, test, supervised }, and its call is
// "train", "step" (one pass of single rows) or an answer to the test set, such as "predict".
import { init } from "../../dist/index.js";
import { exchange } from "../support/exchange.js";
import { flat } from "../support/samples.js";
import { onDisk } from "./data.js";
import { best, BUDGET_MS } from "./measure.js";

const hebb = await init();

function work(model, job) {
  const train = flat(job.train.rows);
  const labels = job.supervised ? job.train.labels : undefined;
  if (job.call === "train") return () => model.train(train, labels);
  if (job.call === "step") {
    const rows = job.train.rows.map((_, i) => train.data.subarray(i * train.cols, (i + 1) * train.cols));
    return () => rows.forEach((row, i) => model.step(row, labels?.[i]));
  }
  model.train(train, labels);
  const test = flat(job.test.rows);
  return () => model[job.call](test);
}

export function inNode(job) {
  const model = hebb[job.kind](job.options);
  const time = best(work(model, job));
  model.dispose();
  return time;
}

export function inWazero(job) {
  return exchange("go", ["run", "./tests/bench/wazero"], { ...onDisk(job), budget: BUDGET_MS });
}

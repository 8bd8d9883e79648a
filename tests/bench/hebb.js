// Runs a job through each of Hebb's interfaces. work.js describes a job; here its sets are still
// { rows, labels }, and `supervised` says whether the labels count.
import { execFileSync } from "node:child_process";
import { init } from "../../dist/index.js";
import { openPage, skip } from "../support/browser.js";
import { exchange } from "../support/exchange.js";
import { flat, root } from "../support/samples.js";
import { onDisk, scratch } from "./data.js";
import { BUDGET_MS } from "./measure.js";
import { timeJob } from "./work.js";

export const hebb = await init();

export function inNode(job) {
  const set = (part) => job[part] && { ...flat(job[part].rows), labels: job.supervised ? job[part].labels : null };
  return timeJob(hebb, { ...job, train: set("train"), test: set("test") }).warm;
}

/** In Go, a regressor's numbers are targets and not labels. */
const forGo = (set) => (typeof set?.labels?.[0] === "number" ? { ...set, labels: null, targets: set.labels } : set);

let wazero;

export function inWazero(job) {
  if (job.form) return undefined;
  wazero ??= execFileSync("go", ["build", "-o", scratch("wazero"), "./tests/bench/wazero"], { cwd: root });
  const { train, test, ...rest } = onDisk(job);
  return exchange(scratch("wazero"), [], { budget: BUDGET_MS, ...rest, train: forGo(train), test: forGo(test) });
}

const cleanups = [];
let page;

/** Returns { first, warm }, from a page that has just called init. */
export async function inChromium(job) {
  if (skip) return {};
  page ??= await openPage({ after: (cleanup) => cleanups.push(cleanup) });
  await page.reload();
  return page.evaluate(
    async (text) => {
      const [job, { init }, { timeJob }] = [
        JSON.parse(text),
        await import("/dist/index.js"),
        await import("/tests/bench/work.js"),
      ];
      for (const part of ["train", "test"]) {
        if (job[part]) job[part].data = new Float32Array(await (await fetch(`/build/bench/${part}.f32`)).arrayBuffer());
        else delete job[part];
      }
      return timeJob(await init(), job);
    },
    JSON.stringify(onDisk(job)),
  );
}

export const closeChromium = () => Promise.all(cleanups.map((cleanup) => cleanup()));

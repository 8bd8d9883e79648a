import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import threads from "node:worker_threads";
import { init as initHere } from "hebb";
import { init } from "hebb/worker";
import { hebbError } from "../support/assert.js";
import { flat, root, sample } from "../support/samples.js";
import { byChannel, takes } from "../support/signals.js";

const here = await initHere();
const wine = sample("wine");
const takeList = takes(60, 1000);
const recordings = takeList.map((take) => byChannel(take).flatMap((channel) => channel.slice(0, 1000)));
const activities = takeList.map(({ activity }) => activity);
const series = { series: true, shape: [3, 1000] };
const folds = 20;
const evaluation = here.lvq().evaluate(wine.rows, wine.labels, { folds });

/** Stands between a worker and its extra workers. It counts those, and the work that they are lent. */
function watchExtras(t, onLoan = () => {}) {
  const seen = { started: 0, loans: 0, exits: [] };
  const { postMessage } = threads.Worker.prototype;
  t.mock.method(threads.Worker.prototype, "postMessage", function (message, transfer) {
    if (message.do !== "join") return postMessage.call(this, message, transfer);
    const { port1, port2 } = new MessageChannel();
    seen.started++;
    seen.exits.push(new Promise((resolve) => this.on("exit", resolve)));
    port1.on("message", (result) => message.port.postMessage(result));
    message.port.on("message", (work) => {
      seen.loans++;
      port1.postMessage(work);
      onLoan(this);
    });
    message.port.on("close", () => port1.close());
    return postMessage.call(this, { ...message, port: port2 }, [port2]);
  });
  return seen;
}

async function start(t, options) {
  const hebb = await init(options);
  t.after(hebb.terminate);
  return hebb;
}

/** A job may end before an extra worker has started, so this repeats it until it has lent something. */
async function untilLent(seen, job) {
  const before = seen.loans;
  while (seen.loans === before) await job();
}

test("one, two and three threads give the same bytes", { timeout: 120_000 }, async (t) => {
  const twin = here.lvq(series);
  twin.train(recordings, activities);
  const matrix = flat(Array(4).fill(recordings).flat());
  const expected = twin.probabilities(matrix);
  const seen = watchExtras(t);
  for (const count of [1, 2, 3]) {
    const hebb = await start(t, { threads: count });
    const run = (job) => (count === 1 ? job() : untilLent(seen, job));
    const [classifier, model] = [await hebb.lvq(), await hebb.lvq(series)];
    await run(async () => assert.deepEqual(await classifier.evaluate(wine.rows, wine.labels, { folds }), evaluation));
    await run(async () => {
      // The second call must wait for the first, which pauses for its tasks.
      const [, file] = await Promise.all([model.train(recordings, activities), model.save()]);
      assert.deepEqual(file, twin.save());
    });
    await run(async () => assert.deepEqual(await model.probabilities(matrix), expected));
    if (count === 1) assert.equal(seen.started, 0);
  }
});

test("a batch that is spread names the row at fault", { timeout: 60_000 }, async (t) => {
  const seen = watchExtras(t);
  const model = await (await start(t, { threads: 2 })).lvq(series);
  await model.train(recordings, activities);
  const rows = Array(4).fill(recordings).flat();
  const batch = flat(rows.with(29, rows[0].with(5, Infinity)));
  await untilLent(seen, () => assert.rejects(model.predict(batch), hebbError("input", /^row 30, /)));
});

test("small jobs start no extra worker, and neither does a memoryLimit alone", async (t) => {
  const seen = watchExtras(t);
  const hebb = await start(t, { threads: 4 });
  const model = await hebb.lvq();
  await model.train(wine.rows, wine.labels);
  await model.predict(wine.rows);
  await (await hebb.lvq({ series: true })).train(wine.rows, wine.labels);
  const limited = await start(t, { memoryLimit: 64 });
  await (await limited.lvq()).evaluate(wine.rows, wine.labels, { folds });
  assert.equal(seen.started, 0);
});

test("a job completes when its extra workers die", { timeout: 60_000 }, async (t) => {
  const seen = watchExtras(t, (worker) => worker.terminate());
  const model = await (await start(t, { threads: 3 })).lvq();
  await untilLent(seen, async () => {
    const fractions = [];
    const onProgress = ({ fraction }) => fractions.push(fraction);
    assert.deepEqual(await model.evaluateAsync(wine.rows, wine.labels, { folds, onProgress }), evaluation);
    assert.ok(fractions.every((fraction, i) => fraction >= (fractions[i - 1] ?? 0) && fraction <= 1));
  });
});

test("a job completes when no extra worker can start", async (t) => {
  const model = await (await start(t, { threads: 3 })).lvq();
  const refused = t.mock.method(threads, "Worker", function () {
    throw new Error("refused");
  });
  assert.deepEqual(await model.evaluate(wine.rows, wine.labels, { folds }), evaluation);
  assert.equal(refused.mock.callCount(), 2);
});

test("a signal, or terminate, ends the extra workers of a job", { timeout: 60_000 }, async (t) => {
  let stop;
  const seen = watchExtras(t, () => stop());
  const hebb = await start(t, { threads: 2 });
  // Its survey is brief, and its folds never end.
  const model = await hebb.lvq({ epochs: 10000, batch: 1 });
  const controller = new AbortController();
  stop = () => controller.abort(new Error("enough"));
  await assert.rejects(model.evaluateAsync(wine.rows, wine.labels, { signal: controller.signal }), /enough/);
  await Promise.all(seen.exits);
  stop = hebb.terminate;
  await assert.rejects(model.evaluate(wine.rows, wine.labels), hebbError("disposed", /terminated/));
  await Promise.all(seen.exits);
  assert.equal(seen.started, 2);
});

test("extra workers do not keep Node alive", () => {
  const program = `
    import { init } from "hebb/worker";
    import { sample } from "./tests/support/samples.js";
    const { rows, labels } = sample("wine");
    const model = await (await init({ threads: 2 })).lvq();
    await model.evaluate(rows, labels, { folds: ${folds} });
    console.log(process.getActiveResourcesInfo().includes("MessagePort"));`;
  const printed = execFileSync(process.execPath, ["--input-type=module", "-e", program], {
    cwd: root,
    timeout: 60_000,
  });
  assert.equal(String(printed), "false\n");
});

test("threads must be a count", async () => {
  for (const count of [0, 1.5, "2", null]) {
    await assert.rejects(init({ threads: count }), hebbError("option", /^threads must be a whole number/));
  }
});

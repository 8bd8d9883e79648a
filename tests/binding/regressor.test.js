import assert from "node:assert/strict";
import { after, test } from "node:test";
import { init } from "hebb";
import { init as initWorker } from "hebb/worker";
import { hebbError } from "../support/assert.js";

const [hebb, worker] = await Promise.all([init(), initWorker()]);
after(worker.terminate);

// An odd number of float32 values leaves a gap before the targets.
const rows = Array.from({ length: 151 }, (_, i) => [1, 7, 31].map((k) => Math.round(64 * Math.sin(k * i)) / 64));
const targets = rows.map(([a, b]) => 3 * a - b + 100.1);
const objects = rows.map(([a, b, c], i) => ({ a, b, c, y: targets[i] }));

function taught(teach) {
  const model = hebb.regressor({ prototypes: 16 });
  teach(model);
  return model;
}

test("every form of targets teaches the same", () => {
  const want = taught((model) => model.train(rows, targets)).predict(rows);
  assert.ok(want.every((value, i) => Math.abs(value - targets[i]) < 0.05));
  const flat = { data: Float32Array.from(rows.flat()), rows: rows.length, cols: 3 };
  const spelt = objects.map((object) => ({ ...object, y: String(object.y).replace(".", ",") }));
  const gaps = [null, "", "NA"].map((y) => ({ a: 9, b: 9, c: 9, y }));
  const text = ["a,b,c,y", ...objects.map(Object.values)].join("\n");
  for (const given of [
    [flat, Float64Array.from(targets)],
    [objects, { label: "y" }],
    [[...spelt, ...gaps], { label: "y" }],
    [hebb.readTable(text, { label: "y" })],
    [hebb.readTable(text, { label: "y", targets: true })],
  ]) {
    assert.deepEqual(taught((model) => model.train(...given)).predict(rows), want);
  }
});

test("single steps equal a batch", () => {
  const want = taught((model) => model.step(rows, targets)).save();
  for (const Row of [Array, Float32Array]) {
    assert.deepEqual(taught((model) => rows.forEach((row, i) => model.step(Row.from(row), targets[i]))).save(), want);
  }
});

test("a bad target is named, and teaches nothing", () => {
  const model = taught((fresh) => fresh.train(rows, targets));
  const before = model.save();
  for (const bad of [NaN, Infinity, null, "tall"]) {
    assert.throws(() => model.train(rows, targets.with(4, bad)), hebbError("label", /row 5 has the target/));
    assert.throws(() => model.step(rows[0], bad), hebbError("label", /target/));
  }
  assert.throws(() => model.train(rows), hebbError("label", /needs a target/));
  assert.throws(() => model.step(rows[0]), hebbError("label", /needs a target/));
  assert.deepEqual(model.save(), before);
});

test("a table may have more targets than a classifier has classes", () => {
  const lines = Array.from({ length: 5000 }, (_, i) => `${i % 7};${i},5`);
  const table = hebb.readTable(["x;y", ...lines].join("\n"), { label: "y" });
  assert.equal(table.labels[4999], 4999.5);
  assert.throws(() => hebb.lvq().train(table), /use regressor/);
  assert.throws(() => hebb.readTable(["x;y", ...lines, "1;tall"].join("\n"), { label: "y" }), /line 5002.*"tall"/);
});

test("evaluate measures the held-out predictions, on either thread", async () => {
  const result = hebb.regressor().evaluate(objects, { label: "y", folds: 3 });
  const misses = result.heldOut.predictions.map((value, i) => value - targets[i]);
  assert.deepEqual(result.heldOut.targets, targets);
  assert.ok(Math.abs(result.rmse - Math.hypot(...misses) / Math.sqrt(rows.length)) < 1e-12);
  assert.ok(result.r2 > 0.99);
  assert.doesNotMatch(JSON.stringify(result), /heldOut/);
  const remote = await (await worker.regressor()).evaluateAsync(rows, Float64Array.from(targets), { folds: 3 });
  assert.deepEqual([remote, remote.heldOut], [result, result.heldOut]);
});

test("vq gives indices, flags and reasons, on either thread", async () => {
  for (const model of [hebb.vq({ prototypes: 4 }), await worker.vq({ prototypes: 4 })]) {
    await model.train(rows);
    assert.deepEqual(await model.predict(await model.prototypes), [0, 1, 2, 3]);
    const asked = [rows[1], [0, 50, 0]];
    assert.deepEqual(await model.isAnomaly(asked), [false, true]);
    assert.ok((await model.score(asked[1])) > (await model.threshold));
    const { winner, rival, reasons } = await model.explain(asked[1]);
    assert.deepEqual([winner.prototype, rival, reasons[0].column], [await model.predict(asked[1]), null, 2]);
  }
});

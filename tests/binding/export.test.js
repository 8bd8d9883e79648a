import assert from "node:assert/strict";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { init } from "hebb";
import { init as initWorker } from "hebb/worker";
import { hebbError } from "../support/assert.js";
import { passengers } from "../support/passengers.js";
import { sample, select } from "../support/samples.js";
import { logged, takes } from "../support/signals.js";

const [hebb, worker] = await Promise.all([init(), initWorker()]);
after(worker.terminate);
const iris = sample("iris");
const flowers = hebb.lvq();
flowers.train(iris.rows, iris.labels);

const imported = (text) => import(`data:text/javascript,${encodeURIComponent(text)}`);
const shareEqual = (a, b) => a.filter((value, i) => value === b[i]).length / a.length;

test("each format has its type and its options, and a worker gives the same", async () => {
  const remote = await worker.load(flowers.save());
  assert.match(flowers.export("c"), /int model_predict\(/);
  assert.match(flowers.export("c", { prefix: "iris", weights: "int8" }), /int8_t iris_/);
  assert.ok(flowers.export("onnx") instanceof Uint8Array);
  assert.deepEqual(iris.rows.map((await imported(flowers.export("js"))).predict), flowers.predict(iris.rows));
  for (const [format, options] of [["c", { prefix: "iris" }], ["js", { weights: "int8" }], ["onnx"]]) {
    const file = flowers.export(format, options);
    assert.deepEqual(await remote.export(format, options), file);
    assert.equal(flowers.measureExport(format, options).bytes, Buffer.byteLength(file));
    assert.deepEqual(
      await remote.measureExport(format, options, iris.rows),
      flowers.measureExport(format, options, iris.rows),
    );
  }
});

test("the agreement is that of the module itself, over more rows than one piece holds", async () => {
  const [from, to] = [iris.rows[60], iris.rows[120]];
  const border = Array.from({ length: 10_000 }, (_, i) => from.map((x, j) => x + ((to[j] - x) * i) / 10_000));
  const { predict } = await imported(flowers.export("js", { weights: "int8" }));
  const { rows, agreement } = flowers.measureExport("js", { weights: "int8" }, border);
  assert.equal(rows, border.length);
  assert.ok(agreement < 1, "rounding moves the border between two classes");
  assert.ok(Math.abs(agreement - shareEqual(border.map(predict), flowers.predict(border))) <= 2 / rows);
});

test("objects with categories are answered and compared", async () => {
  const items = passengers(120);
  const model = hebb.lvq();
  model.train(items, { label: "fate" });
  assert.deepEqual(items.map((await imported(model.export("js"))).predict), model.predict(items));
  const { rows, agreement } = model.measureExport("js", {}, items);
  assert.deepEqual([rows, agreement], [120, 1]);
});

test("an exported stream gives the model's live answers", async () => {
  const model = hebb.lvq({ windowSize: 32, hop: 8 });
  model.train(logged(takes(9, 80)), { label: "activity", groups: "take" });
  const samples = logged(takes(1, 80, 50));
  const live = (await imported(model.export("js"))).stream();
  assert.deepEqual(samples.map(live.push), model.predict(samples));
  assert.equal(model.measureExport("js", {}, samples).agreement, 1);
});

test("a digits classifier of 98% is at most 8 kB gzipped", async (t) => {
  const [train, held] = [(i) => i % 5 !== 0, (i) => i % 5 === 0].map((keep) => select(sample("digits"), keep));
  const model = hebb.lvq({ rank: 16, prototypes: 4 });
  model.train(train.rows, train.labels);
  const text = model.export("js", { weights: "int8" });
  const accuracy = shareEqual(held.rows.map((await imported(text)).predict), held.labels);
  const { length } = gzipSync(text, { level: 9 });
  t.diagnostic(`${length} bytes, and an accuracy of ${accuracy}`);
  assert.ok(accuracy >= 0.98);
  assert.ok(length <= 8000);
});

test("mistakes are named, and leave the model as it was", () => {
  const before = flowers.save();
  assert.throws(() => flowers.export("rust"), hebbError("option", /rust/));
  assert.throws(() => flowers.export(), hebbError("option", /format/));
  assert.throws(() => flowers.export("c", "int8"), hebbError("option", /must be an object/));
  assert.throws(() => flowers.export("c", { weight: "int8" }), hebbError("option", /"weight"/));
  assert.throws(() => flowers.export("c", { weights: 8 }), hebbError("option", /weights must be a string/));
  assert.throws(() => flowers.export("c", { prefix: "my model" }), hebbError("option", /prefix/));
  assert.throws(() => flowers.measureExport("c", {}, [[1, 2]]), hebbError("shape", /2 columns/));
  assert.throws(() => hebb.lvq().export("c"), hebbError("untrained"));
  assert.deepEqual(flowers.save(), before);
  const curved = hebb.pca({ degree: 2 });
  curved.train(iris.rows);
  assert.throws(() => curved.export("js"), hebbError("usage", /degree 2/));
});

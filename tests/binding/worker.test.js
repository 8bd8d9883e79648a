import assert from "node:assert/strict";
import { after, test } from "node:test";
import { tableFromJSON } from "apache-arrow";
import { init as initHere } from "hebb";
import { init } from "hebb/worker";
import { hebbError } from "../support/assert.js";
import { sample, sampleText } from "../support/samples.js";

const [here, hebb] = await Promise.all([initHere(), init()]);
after(hebb.terminate);
const { rows, labels } = sample("iris");
const digits = sample("digits").rows;
const endless = { rule: "sanger", rate: 1e-6, batch: 1, epochs: 10000, components: 16 };

test("a worker's models give the answers and the bytes of the page's", async () => {
  const [model, twin] = [await hebb.lvq(), here.lvq()];
  const fractions = [];
  const result = await model.trainAsync(rows, labels, { onProgress: ({ fraction }) => fractions.push(fraction) });
  assert.deepEqual(result, twin.train(rows, labels));
  assert.equal(fractions.at(-1), 1);
  for (const each of [model, twin]) await each.step(rows[0], labels[0]);
  assert.deepEqual(await model.save(), twin.save());
  assert.deepEqual(await model.prototypes, twin.prototypes);
  assert.deepEqual(await (await hebb.load(twin.save())).explain(rows), twin.explain(rows));
  assert.deepEqual(await hebb.readTable(sampleText("iris")), here.readTable(sampleText("iris")));

  const [pca, pcaTwin] = [await hebb.pca({ metric: model }), here.pca({ metric: twin })];
  const table = tableFromJSON(rows.map(([a, b, c, d]) => ({ a, b, c, d })));
  assert.deepEqual(await pca.train(table), pcaTwin.train(table));
  assert.deepEqual(await pca.project(table), pcaTwin.project(table));
});

test("trainAsync keeps the labels, gaps and notes of objects", async () => {
  const items = rows.map(([a, b, c], i) => ({ a, b: i === 5 ? null : b, c, site: "north", kind: labels[i] }));
  const [model, twin] = [await hebb.lvq(), here.lvq()];
  assert.deepEqual(await model.trainAsync(items, { label: "kind" }), twin.train(items, { label: "kind" }));
  assert.deepEqual(await model.save(), twin.save());
});

test("errors keep their class and code", async () => {
  await assert.rejects(hebb.pca({ component: 2 }), hebbError("option", /"component"/));
  await assert.rejects(init({ module: new Uint8Array(8) }), hebbError("module"));
  const model = await hebb.pca();
  await assert.rejects(model.components, hebbError("untrained"));
  await assert.rejects(model.train([[() => 1]]), hebbError("input", /plain data/));
  await assert.rejects(model.trainStates([rows[0], [1, 2, 3, NaN]]).next(), hebbError("input", /row 2/));
  await model.dispose();
  await assert.rejects(model.info(), hebbError("disposed"));
});

test("a signal, or an onProgress that throws, stops a fit and keeps the old state", async () => {
  const model = await hebb.pca(endless);
  const controller = new AbortController();
  const onProgress = () => controller.abort(new Error("enough"));
  await assert.rejects(model.trainAsync(digits, { signal: controller.signal, onProgress }), /enough/);
  await assert.rejects(model.trainAsync(digits, { onProgress: () => assert.fail("broken") }), /broken/);
  assert.equal((await model.info()).trained, false);
  await model.step(digits[0]);
});

test("terminate rejects the calls in progress, and later ones", async () => {
  const other = await init();
  const model = await other.pca(endless);
  await assert.rejects(model.trainAsync(digits, { onProgress: other.terminate }), hebbError("disposed", /terminated/));
  await assert.rejects(other.pca(), hebbError("disposed", /terminated/));
});

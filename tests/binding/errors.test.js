import assert from "node:assert/strict";
import { test } from "node:test";
import { init } from "hebb";
import { hebbError, refuses } from "../support/assert.js";
import { sample } from "../support/samples.js";

const hebb = await init();
const iris = sample("iris");
const pca = hebb.pca();
pca.train(iris.rows, { columns: ["a", "b", "c", "d"] });
const good = [1, 2, 3, 4];
const item = { a: 1, b: 2, c: 3, d: 4 };

for (const call of ["train", "step", "project", "score"]) {
  const refused = (input, code, message) => refuses(pca, () => pca[call](input), code, message);

  test(`${call} names the row and column of what is not a number`, () => {
    for (const bad of ["3", "", null, undefined, true, 3n, [3], {}, new Date(0), NaN, Infinity]) {
      refused([good, [1, 2, bad, 4]], "input", /row 2\b.*column (3|"?c)/);
      refused([1, 2, bad, 4], "input", /row 1\b.*column (3|"?c)/);
      refused({ data: [...good, 1, 2, bad, 4], rows: 2, cols: 4 }, "input", /row 2\b.*column (3|"?c)/);
    }
    for (const bad of ["three", true, [3], {}, new Date(0), Infinity]) {
      refused([...Array(50).fill(item), { ...item, c: bad }], "input", /row 51\b.*column (3|"?c)/);
    }
    refused([null, 2, 3, 4], "input", /row 1, column 1 is null/);
    refused(new BigInt64Array(4), "input", /row 1, column 1 is the BigInt 0/);
    for (const bad of [undefined, null, 3, "1,2,3,4"]) refused(bad, "input", /the data must be/);
  });

  test(`${call} refuses a wrong shape`, () => {
    refused([good, good, [1, 2, 3]], "shape", /row 3 has 3 values, but row 1 has 4/);
    refused([good, null], "shape", /row 2 is null/);
    refused([item, good], "shape", /row 2 is an array/);
    if (call !== "train") refused([{ a: 1, b: 2, d: 4 }], "shape", /"c"/);
    refused({ data: new Float32Array(7), rows: 2, cols: 4 }, "shape", /7 values.*2 rows of 4/);
    refused({ data: new Float32Array(8), cols: 4 }, "shape", /rows .* not undefined/);
    if (call !== "train") refused([1, 2, 3], "shape", /3/);
  });

  test(`${call} names the right row in a late piece`, () => {
    for (const bad of ["x", NaN]) refused([...Array(30000).fill(good), [1, bad, 3, 4]], "input", /row 30001\b/);
  });
}

test("a column that the first object lacks is not dropped", () => {
  const model = hebb.pca();
  model.train([{ a: 1 }, { a: 4, e: 5 }, { a: 2, e: 3 }]);
  assert.deepEqual(model.info().columns, ["a", "e"]);
});

test("labels must fit the rows", () => {
  const lvq = hebb.lvq();
  lvq.train(iris.rows, iris.labels);
  refuses(lvq, () => lvq.train(iris.rows), "label");
  refuses(lvq, () => lvq.step(good), "label");
  refuses(lvq, () => lvq.train(iris.rows, ["a", "b"]), "label", /2 labels for 150 rows/);
  refuses(lvq, () => lvq.train([item, item], { label: "kind" }), "label", /no column "kind"/);
  refuses(lvq, () => lvq.step([1, 2, NaN, 4], "new"), "input");
  for (const bad of [null, undefined, NaN, {}]) {
    refuses(lvq, () => lvq.step([good, good], ["a", bad]), "label", /label of row 2/);
  }
});

test("bad options and settings are refused by name", () => {
  assert.throws(() => hebb.pca({ component: 2 }), hebbError("option", /"component"/));
  for (const components of [NaN, -Infinity, "2", 2n, () => 2]) {
    assert.throws(() => hebb.pca({ components }), hebbError("option", /components/));
  }
  assert.throws(() => hebb.pca(2), hebbError("option"));
  refuses(pca, () => pca.train([item], { lable: "a" }), "option", /"lable"/);
  refuses(pca, () => pca.train([item], { columns: "a" }), "option", /columns must be an array/);
  refuses(pca, () => pca.train(iris.rows, { columns: ["a"] }), "shape", /1 column names for 4 columns/);
});

test("label is refused where there is no field for it to name", () => {
  for (const rows of [iris.rows, hebb.readTable("a,b,kind\n1,2,0\n3,5,1\n4,4,1\n")]) {
    refuses(pca, () => pca.train(rows, { label: "kind" }), "option", /label names a field of objects/);
  }
});

test("an untrained model says so", () => {
  assert.throws(() => hebb.pca().project(good), hebbError("untrained"));
  assert.throws(() => hebb.pca().components, hebbError("untrained"));
  assert.throws(() => hebb.lvq().predict([good]), hebbError("untrained"));
});

test("what is not a model file or a table is refused", () => {
  assert.throws(() => hebb.load(pca.save().subarray(0, 100)), hebbError("file"));
  assert.throws(() => hebb.load("model.safetensors"), hebbError("input", /bytes of a model file/));
  assert.throws(() => hebb.readTable(null), hebbError("input", /text or bytes/));
  assert.throws(() => hebb.readTable("a,b\n1,2\n", { label: "c" }), { name: "HebbError", message: /"c"/ });
});

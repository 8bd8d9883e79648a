import assert from "node:assert/strict";
import { test } from "node:test";
import { init } from "hebb";
import { near } from "../support/assert.js";
import { flat, sample, sampleText } from "../support/samples.js";

const hebb = await init();
const iris = sample("iris");
const objects = iris.rows.map((row, i) => ({
  species: iris.labels[i],
  ...Object.fromEntries(iris.columns.map((name, j) => [name, row[j]])),
}));

function trained(kind, ...args) {
  const model = hebb[kind]();
  model.train(...args);
  return model;
}

const pca = trained("pca", iris.rows);
const projected = pca.project(iris.rows);

test("the properties of iris are those that scikit-learn gives", () => {
  near(pca.mean, [5.84333, 3.05733, 3.758, 1.19933], 1e-4);
  near(pca.explainedVariance, [4.22824, 0.24267], 1e-3);
  near(pca.explainedVarianceRatio, [0.92462, 0.05307], 1e-4);
  assert.equal(pca.components.length, 2);
  near(pca.components[0], [0.36139, -0.08452, 0.85667, 0.35829], 1e-3);
  near(projected[0], [-2.68413, 0.3194], 1e-3);
});

test("output has the form of the input", () => {
  assert.deepEqual(pca.project(iris.rows[3]), projected[3]);
  assert.deepEqual(pca.project([iris.rows[3]]), [projected[3]]);
  assert.deepEqual(pca.project(flat(iris.rows, Float64Array)), flat(projected, Float64Array));
  assert.deepEqual(pca.project({ data: iris.rows.flat(), rows: 150, cols: 4 }), flat(projected, Float64Array));
  assert.deepEqual(pca.project([]), []);
  for (const Data of [Float32Array, Float64Array]) {
    const rows = iris.rows.map((row) => Data.from(row));
    const each = rows.map((row) => pca.project(row));
    assert.ok(each[0] instanceof Data);
    near(each[9], projected[9], 1e-5);
    assert.deepEqual(pca.project(rows), each);
    assert.deepEqual(pca.project(flat(rows, Data)), flat(each, Data));
  }
});

test("integer arrays and mixed rows lose nothing", () => {
  assert.deepEqual(pca.project(Uint8Array.of(5, 3, 1, 0)), Float64Array.from(pca.project([5, 3, 1, 0])));
  assert.deepEqual([...pca.project([new Float32Array(4), iris.rows[1]])[1]], projected[1]);
});

test("score is one number a row, and reconstruct undoes project", () => {
  const scores = pca.score(iris.rows);
  assert.equal(pca.score(iris.rows[7]), scores[7]);
  assert.deepEqual(pca.score(flat(iris.rows, Float64Array)), { data: Float64Array.from(scores), rows: 150, cols: 1 });
  near(pca.reconstruct(projected)[0], [5.08304, 3.51741, 1.40321, 0.21353], 1e-3);
});

test("a batch of many pieces gives what its rows give alone", () => {
  const { rows, labels } = sample("digits");
  const model = trained("lvq", rows, labels);
  const each = rows.map((row) => model.project(row));
  assert.deepEqual(model.project(rows), each);
  assert.deepEqual(model.project(flat(rows, Float64Array)), flat(each, Float64Array));
  assert.deepEqual(
    model.predict(rows),
    rows.map((row) => model.predict(row)),
  );
});

test("results outlive later calls and the growth of the memory", () => {
  const result = pca.project(flat(iris.rows));
  const copy = structuredClone(result);
  pca.project(flat(iris.rows.toReversed()));
  trained("pca", { data: Float32Array.from({ length: 4e6 }, (_, i) => Math.sin(i * i)), rows: 1e6, cols: 4 });
  assert.deepEqual(result, copy);
  assert.deepEqual(pca.project(iris.rows[0]), projected[0]);
});

test("objects, tables and named arrays give one model, whose columns match by name", () => {
  const model = trained("lvq", objects, { label: "species" });
  const table = hebb.readTable(sampleText("iris"), { label: "label" });
  assert.deepEqual(model.info().columns, iris.columns);
  assert.deepEqual(trained("lvq", iris.rows, iris.labels, { columns: iris.columns }).save(), model.save());
  assert.deepEqual(trained("lvq", table).prototypes, model.prototypes);

  const predicted = model.predict(iris.rows);
  assert.ok(predicted.filter((label, i) => label === iris.labels[i]).length >= 140);
  assert.deepEqual(model.predict(objects), predicted);
  assert.deepEqual(model.predict(table), predicted);
  assert.equal(model.predict(objects[70]), predicted[70]);
  const reversed = iris.rows.map((row) => row.toReversed());
  assert.deepEqual(model.predict(reversed, { columns: iris.columns.toReversed() }), predicted);
});

test("columns picks fields, and pca passes over a label", () => {
  const columns = ["petal_width", "sepal_length", "petal_length"];
  assert.deepEqual(trained("pca", objects, { columns }).info().columns, columns);
  assert.deepEqual(trained("pca", objects, { label: "species" }).components, pca.components);
});

test("readTable takes text or bytes", () => {
  const text = sampleText("iris");
  const table = hebb.readTable(text, { label: "label" });
  assert.deepEqual(table, {
    ...flat(iris.rows, Float64Array),
    columns: iris.columns,
    labels: iris.labels,
    notes: [],
    textColumns: [],
    text: null,
  });
  assert.deepEqual(hebb.readTable(Buffer.from(text), { label: 5 }), table);
  assert.equal(hebb.readTable(text, { ignore: ["label"] }).labels, null);
});

test("readTable lists the columns of text, and reads text of any script and length", () => {
  assert.deepEqual(hebb.readTable("1,x\n2,y\n").textColumns, [2]);
  for (const rows of [2, 30000]) {
    const table = hebb.readTable(`größe,名前,🌸\n${"1.5,花,菖蒲\n".repeat(rows)}`, { label: "🌸" });
    assert.deepEqual(
      [table.rows, table.columns, table.textColumns, table.labels.at(-1)],
      [rows, ["größe"], ["名前"], "菖蒲"],
    );
  }
});

test("an empty cell of a table is the column's mean, in a copy of the table too", () => {
  const table = structuredClone(hebb.readTable("a,b,c\n1,2,0\n,5,1\n3,11,5\n"));
  near(trained("pca", table).mean, [2, 6, 2], 1e-6);
});

test("labels come back as they went in", () => {
  for (const names of [
    [3, 17, -1],
    ["a", "A", 'é"\n'],
    [1, "1", 0.5],
  ]) {
    const model = trained(
      "lvq",
      iris.rows,
      iris.rows.map((_, i) => names[Math.floor(i / 50)]),
    );
    assert.deepEqual(model.predict([iris.rows[0], iris.rows[60], iris.rows[105]]), names);
    assert.deepEqual(new Set(model.classes), new Set(names));
    assert.deepEqual(new Set(model.prototypeClasses), new Set([0, 1, 2]));
    assert.equal(model.relevances.length, 4);
    assert.equal(model.omega[0].length, 4);
  }
});

test("step learns classes that first appear mid-stream, and train forgets them", () => {
  const model = hebb.lvq();
  for (const [row, label] of [
    [[0, 0], "low"],
    [[9, 9], "high"],
    [[0, 9], 7],
  ]) {
    for (let i = 0; i < 20; i++)
      model.step(
        row.map((value, j) => value + Math.sin(i + j) / 9),
        label,
      );
    if (label !== "low") assert.equal(model.predict(row), label);
  }
  assert.deepEqual(model.classes, ["low", "high", 7]);
  model.train(iris.rows, iris.labels);
  assert.equal(model.predict(iris.rows[0]), "setosa");
});

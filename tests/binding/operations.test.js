import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { init } from "hebb";
import { mixed, sample } from "../support/samples.js";

const hebb = await init();
const models = JSON.parse(readFileSync(new URL("../models.json", import.meta.url)));
const wine = mixed(sample("wine"));
const rows = wine.rows.map((row) => row.slice(0, 12));
const operations = new Set(models.flatMap(({ kind, options }) => hebb[kind](options).info().operations));

/** Whether the model has the method, and the module does not refuse it as a misuse. */
function works(model, operation) {
  try {
    return model[operation]?.(operation === "reconstruct" ? model.project(rows).slice(-9) : rows) !== undefined;
  } catch (error) {
    assert.equal(error.code, "usage", error.message);
    return false;
  }
}

for (const { kind, options } of models) {
  test(`${kind} ${JSON.stringify(options)} lists the operations that work, even before training`, () => {
    const model = hebb[kind](options);
    const promised = model.info();
    model.train(rows, promised.predicts === "number" ? wine.rows.map((row) => row[12]) : wine.labels);
    const working = [...operations].filter((operation) => works(model, operation));
    assert.deepEqual(promised.operations.toSorted(), working.toSorted());
    assert.deepEqual(hebb.load(model.save()).info().operations, promised.operations);
    assert.equal(promised.predicts === "class", model.info().classes !== null);
  });
}

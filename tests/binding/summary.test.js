import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";
import { init } from "hebb";
import { sample } from "../support/samples.js";

const hebb = await init();
const { rows, labels } = sample("iris");

test("a model prints what it has learned, at any stage of its life", () => {
  const model = hebb.pca();
  assert.equal(inspect(model), "PCA, untrained");
  model.train(rows);
  assert.match(inspect(model), /^PCA, trained on 150 × 4 values\n.*components: 2\n.*variance: 92\.5%, 5\.3%$/);
  model.dispose();
  assert.equal(inspect(model), "PCA, disposed");
});

test("every kind prints after its first row", () => {
  for (const kind of ["pca", "mca", "ica", "lvq"]) {
    const model = hebb[kind]();
    model.step(rows[0], model.info().supervised ? "a" : undefined);
    assert.match(inspect(model), /trained on 1 × 4/);
  }
});

test("names stay text in a notebook and in a terminal", () => {
  const model = hebb.lvq();
  model.train(rows, labels, { columns: ["<img src=x>", "\x1b[2J", "c", "d"] });
  const shown = model[Symbol.for("Jupyter.display")]();
  assert.match(shown["text/html"], /&#60;img src=x&#62;/);
  assert.ok(!shown["text/html"].includes("<img") && !shown["text/plain"].includes("\x1b"));
  assert.match(shown["text/plain"], /classes: .*setosa.*\n.*prototypes: \d+\n.*most relevant: "/i);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { init } from "hebb";
import { near } from "../support/assert.js";
import { sample, sampleText } from "../support/samples.js";

const hebb = await init();
const iris = sample("iris");
const table = hebb.readTable(sampleText("iris"), { label: "label" });
const sum = (values) => values.reduce((a, b) => a + b);

test("a classifier gives probabilities, rejects, scores and explains", () => {
  const lvq = hebb.lvq({ reject: 0.95, classWeights: "balanced" });
  lvq.train(table);
  const labels = lvq.predict(iris.rows);
  lvq.probabilities(iris.rows).forEach((row, i) => {
    const best = Math.max(...row);
    assert.equal(labels[i], best < 0.95 ? null : lvq.classes[row.indexOf(best)]);
  });
  assert.ok(labels.includes(null));
  assert.ok(lvq.score([50, 3, 1, 0]) > 100 * lvq.score(iris.rows[0]));

  const why = lvq.explain(iris.rows[0]);
  assert.deepEqual([why.winner.label, why.rival.label], ["setosa", "versicolor"]);
  near([sum(why.shares)], [1], 1e-4);
  assert.deepEqual(lvq.explain(table)[0], why);
  assert.deepEqual(Object.keys(lvq.relevancesByColumn), iris.columns);
});

test("pca under a classifier's metric keeps that classifier's distances", () => {
  const lvq = hebb.lvq({ rank: 2 });
  lvq.train(table);
  const pca = hebb.pca({ metric: lvq });
  pca.train(table);
  const gap = (model) => Math.hypot(...model.project(iris.rows[0]).map((y, j) => y - model.project(iris.rows[99])[j]));
  near([gap(pca)], [gap(lvq)], 1e-3);
  assert.throws(() => hebb.pca({ metric: hebb.lvq() }), { code: "untrained" });
});

test("ica rebuilds a signal without one of its sources", () => {
  const sources = Array.from({ length: 2000 }, (_, t) => [Math.sin(t / 7), (t % 37) / 18 - 1]);
  const rows = sources.map(([a, b]) => [a + 0.6 * b, 0.5 * a + b]);
  const ica = hebb.ica();
  ica.train(rows);
  const { mixing } = ica;
  const sawtooth = Math.abs(mixing[1][0]) > Math.abs(mixing[0][0]) ? 0 : 1;
  const cleaned = ica.reconstruct(ica.project(rows).map((y) => y.with(sawtooth, 0)));
  near(cleaned[11], [sources[11][0], 0.5 * sources[11][0]], 0.05);
});

test("mca finds the normal of a plane", () => {
  const mca = hebb.mca({ components: 1 });
  mca.train(iris.rows.map(([x, y]) => [x, y, 2 * x - 2 * y]));
  near(mca.components[0].map(Math.abs), [2 / 3, 2 / 3, 1 / 3], 1e-3);
});

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { tableFromJSON } from "apache-arrow";
import { init } from "hebb";
import { init as initWorker } from "hebb/worker";
import { hebbError } from "../support/assert.js";
import { asCSV } from "../support/passengers.js";
import { root, sample, sampleText } from "../support/samples.js";
import { run, scratch } from "../support/scratch.js";

const [hebb, worker] = await Promise.all([init(), initWorker()]);
after(worker.terminate);
const { rows, labels } = sample("iris");

const folder = scratch();
await run(fileURLToPath(root), ["go", "build", "-buildvcs=false", "-o", folder, "./host/cmd/hebb"]);

async function command(text, ...flags) {
  writeFileSync(join(folder, "rows.csv"), text);
  return JSON.parse(await run(folder, ["./hebb", "eval", "lvq", "rows.csv", "--label", "label", "--json", ...flags]));
}

/** Each subject has its own class and five nearly equal rows of noise, so only knowing the subject helps. */
function trials(nameOf) {
  const noise = (subject, j) => ((Math.sin(1 + 97 * subject + 13 * j) * 1e4) % 1).toFixed(3);
  return Array.from({ length: 150 }, (_, i) => {
    const subject = i % 30;
    const values = Array.from({ length: 40 }, (_, j) => [`x${j}`, Number(noise(subject, j)) + i / 1e4]);
    return { ...Object.fromEntries(values), subject: nameOf(subject), label: subject < 15 ? "ill" : "well" };
  });
}

test("evaluate returns what hebb eval --json prints", async () => {
  for (const name of ["wine", "wdbc"]) {
    const table = hebb.readTable(sampleText(name), { label: "label" });
    assert.deepEqual(hebb.lvq().evaluate(table), await command(sampleText(name)));
  }
  const strict = hebb.lvq({ reject: 0.99, seed: 7 }).evaluate(rows, labels, { folds: 3 });
  assert.ok(strict.rejected > 0);
  assert.deepEqual(strict, await command(sampleText("iris"), "--reject=0.99", "--seed=7", "--folds=3"));
});

test("groups keep a subject out of its own test, however they are given", async () => {
  const [named, numbered] = [trials((subject) => `s${subject}`), trials((subject) => subject)];
  const settings = { label: "label", groups: "subject" };
  const want = hebb.lvq().evaluate(named, settings);
  assert.ok(want.accuracy < 0.75);
  assert.ok(hebb.lvq().evaluate(named, { label: "label" }).accuracy > 0.95);

  assert.deepEqual(hebb.lvq().evaluate(numbered, settings), want);
  assert.deepEqual(hebb.lvq().evaluate(tableFromJSON(named), settings), want);
  assert.deepEqual(
    hebb.lvq().evaluate(hebb.readTable(asCSV(numbered), { label: "label" }), { groups: "subject" }),
    want,
  );
  const values = named.map((trial) => Object.values(trial).slice(0, -2));
  const column = (name) => named.map((trial) => trial[name]);
  assert.deepEqual(hebb.lvq().evaluate(values, column("label"), { groups: column("subject") }), want);
  assert.deepEqual(await (await worker.lvq()).evaluate(named, settings), want);
  assert.deepEqual(await (await worker.lvq()).evaluateAsync(numbered, settings), want);
  assert.deepEqual(await command(asCSV(named), "--groups=subject"), want);
  assert.deepEqual(await command(asCSV(numbered), "--groups=subject"), want);
  assert.deepEqual(await command(asCSV(numbered), "--groups=41"), want);
});

test("evaluate neither uses nor changes what a model has learned", () => {
  const model = hebb.lvq({ kernel: "gaussian" });
  const want = model.evaluate(rows, labels);
  assert.equal(model.info().trained, false);
  const wine = sample("wine");
  model.train(wine.rows, wine.labels);
  const file = model.save();
  assert.deepEqual(model.evaluate(rows, labels), want);
  assert.deepEqual(hebb.load(file).evaluate(rows, labels), want);
  assert.deepEqual(model.save(), file);
});

test("evaluateAsync reports progress and can be stopped, here and in a worker", async () => {
  const digits = sample("digits");
  for (const model of [hebb.lvq(), await worker.lvq()]) {
    const controller = new AbortController();
    const watch = { folds: 1000, signal: controller.signal, onProgress: () => controller.abort() };
    await assert.rejects(model.evaluateAsync(digits.rows, digits.labels, watch), { name: "AbortError" });

    const fractions = [];
    const result = await model.evaluateAsync(rows, labels, { onProgress: ({ fraction }) => fractions.push(fraction) });
    assert.deepEqual(result, hebb.lvq().evaluate(rows, labels));
    assert.equal(fractions.at(-1), 1);
  }
});

test("evaluate names the cause of a failure", () => {
  const evaluate = (settings) => () => hebb.lvq().evaluate(rows, labels, settings);
  assert.throws(evaluate({ fold: 3 }), hebbError("option", /unknown setting "fold"/));
  assert.throws(evaluate({ folds: 2.5 }), hebbError("option", /whole number/));
  assert.throws(evaluate({ groups: labels, folds: 3 }), hebbError("label", /class "setosa" is in the group/));
  assert.throws(evaluate({ groups: rows.map((_, i) => i || NaN) }), hebbError("label", /row 1 has no group/));
  assert.throws(() => hebb.lvq().evaluate(rows), hebbError("label", /needs labelled rows/));
  assert.throws(() => hebb.pca().evaluate(rows, labels), hebbError("usage", /predicts none/));
  const broken = rows.with(139, [1, Infinity, 1, 1]);
  assert.throws(() => hebb.lvq().evaluate(broken, labels), hebbError("input", /^row 140, column 2/));
});

// Turns each entry of ../models.json and cases.json into a script of calls, which every runtime plays.
import { readFileSync } from "node:fs";
import { init } from "hebb";
import { mixed, sample } from "../support/samples.js";

const hebb = await init();
const read = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url)));

// Every listed model runs on twelve columns of wine, and a few on whole samples too.
const cases = [
  ...read("../models.json").map((model) => ({ ...model, sample: "wine", cols: 12 })),
  ...read("cases.json"),
];

/** What each model answers besides project. reconstruct is given the last projection. */
function answers({ kind, options }) {
  if (hebb[kind](options).info().operations.includes("predict")) return ["predict", "probabilities"];
  return options.kernel || options.degree ? [] : ["reconstruct", "score"];
}

function script(model, rows) {
  const call = (name, from = 0, to = rows) => ({ name, from, to });
  const observe = ["save", "project", ...answers(model)].map((name) => call(name));
  return [
    [call("new"), call("train"), ...observe],
    [call("reload"), call("step", 0, 50), ...observe],
    [call("new"), ...Array.from({ length: 100 }, (_, i) => call("step", i, i + 1)), call("step", 100), ...observe],
  ].flat();
}

export const jobs = cases.flatMap(({ kind, options, sample: name, cols }) => {
  const { rows: whole, labels } = mixed(sample(name));
  const rows = whole.map((row) => row.slice(0, cols));
  return (cols ? [64] : [32, 64]).map((bits) => ({
    name: `${kind} ${JSON.stringify(options)} on ${name} as float${bits}`,
    kind,
    options,
    bits,
    rows,
    labels: hebb[kind](options).info().supervised ? labels : null,
    calls: script({ kind, options }, rows.length),
  }));
});

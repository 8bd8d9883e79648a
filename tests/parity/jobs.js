// Turns each entry of ../models.json and cases.json into a script of calls, which every runtime plays.
import { readFileSync } from "node:fs";
import { init } from "hebb";
import { passengers } from "../support/passengers.js";
import { mixed, sample } from "../support/samples.js";
import { logged, PACES, takes } from "../support/signals.js";

const hebb = await init();
const read = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url)));

// Every listed model runs on twelve columns of wine, and a few on whole samples too.
const cases = [
  ...read("../models.json").map((model) => ({ ...model, sample: "wine", cols: 12 })),
  ...read("cases.json"),
];

/** What each model answers besides project. reconstruct is given the last projection. */
function answers({ kind, options }) {
  const passedOver = ["project", "explain", ...(options.degree ? ["reconstruct"] : [])];
  return hebb[kind](options)
    .info()
    .operations.filter((name) => !passedOver.includes(name));
}

/** The labels or the targets, whichever the model learns from. */
function teaching({ kind, options }, labels, targets) {
  const { predicts } = hebb[kind](options).info();
  return { labels: predicts === "class" ? labels : null, targets: predicts === "number" ? targets : null };
}

const lastColumn = (rows) => rows.map((row) => row.at(-1));

function script(model, rows) {
  const call = (name, from = 0, to = rows) => ({ name, from, to });
  const observe = ["save", "project", ...answers(model)].map((name) => call(name));
  return [
    [call("new"), call("train"), ...observe],
    [call("reload"), call("step", 0, 50), ...observe],
    [call("new"), ...Array.from({ length: 100 }, (_, i) => call("step", i, i + 1)), call("step", 100), ...observe],
  ].flat();
}

const numericJobs = cases.flatMap(({ kind, options, sample: name, cols }) => {
  const { rows: whole, labels } = mixed(sample(name));
  const rows = whole.map((row) => row.slice(0, cols));
  return (cols ? [64] : [32, 64]).map((bits) => ({
    name: `${kind} ${JSON.stringify(options)} on ${name} as float${bits}`,
    kind,
    options,
    bits,
    rows,
    ...teaching({ kind, options }, labels, lastColumn(whole)),
    calls: script({ kind, options }, rows.length),
  }));
});

// The first 100 rows are enough for a fit. A new port turns up after them, so that only step meets it.
const people = passengers(200)
  .filter(({ fate }) => fate !== null)
  .map((person, i) => ({ ...person, booked: person.booked.toISOString(), ...(i >= 100 && i % 2 && { port: "Oslo" }) }));

const tableJobs = [
  { kind: "lvq", options: {}, answers: ["predict", "probabilities", "score"] },
  { kind: "lvq", options: { relevance: "diagonal", prototypes: 2 }, answers: ["predict", "probabilities"] },
  { kind: "pca", options: { components: 3 }, categorical: ["sex", "port"], answers: ["score"] },
  { kind: "vq", options: { prototypes: 5 }, categorical: ["sex", "port"], answers: ["predict", "score"] },
  { kind: "regressor", options: {}, answers: ["predict", "score"] },
].map(({ answers: names, ...model }) => {
  const call = (name, from = 0, to = people.length) => ({ name, from, to });
  const observe = ["save", "project", ...names].map((name) => call(name));
  const singly = (from, to) => Array.from({ length: to - from }, (_, i) => call("step", from + i, from + i + 1));
  // A projection takes its categories from a fit.
  const start = model.categorical ? [call("train", 0, 20)] : singly(0, 20);
  const columns = Object.keys(people[0]).filter((name) => name !== "fate");
  return {
    ...model,
    name: `${model.kind} ${JSON.stringify(model.options)} on a mixed table as float64`,
    bits: 64,
    columns,
    cells: people.map((person) => columns.map((name) => person[name])),
    ...teaching(
      model,
      people.map(({ fate }) => fate),
      people.map(({ fate }, i) => fate.length + (i % 7) / 4),
    ),
    calls: [
      [call("new"), call("train", 0, 100), ...observe],
      [call("reload"), call("step", 100, 150), ...singly(150, 170), ...observe],
      [call("new"), ...start, ...singly(20, 120), call("step", 120), ...observe],
    ].flat(),
  };
});

// merge joins the model with a new one that has learned the call's rows by step. Sorted wine gives the two other classes.
const teachingJobs = [
  { kind: "lvq", options: {} },
  { kind: "pca", options: { components: 3 } },
  { kind: "mca", options: { components: 2, scale: "standard" } },
  { kind: "vq", options: { prototypes: 6 } },
  { kind: "regressor", options: {} },
].map((model) => {
  const { rows, labels } = sample("wine");
  const taught = teaching(model, labels, lastColumn(rows));
  const call = (name, from = 0, to = rows.length) => ({ name, from, to });
  const edit = (name, ...classes) => ({ ...call(name), classes });
  const observe = ["save", "project", ...answers(model)].map((name) => call(name));
  const [first, second, third] = new Set(labels);
  const edits = [
    [edit("renameClass", second, "other"), edit("removeClass", first), ...observe],
    [call("step", 0, 30), edit("renameClass", "other", third), call("step", 150), ...observe],
  ];
  return {
    ...model,
    name: `${model.kind} ${JSON.stringify(model.options)} merged from parts of wine as float64`,
    bits: 64,
    rows,
    ...taught,
    calls: [
      [call("new"), call("train", 0, 100), call("merge", 100), ...observe],
      ...(taught.labels ? edits : []),
    ].flat(),
  };
});

// Samples of three channels, whose takes are the groups. Calls start and end with a take.
const recorded = takes(12, 48);
const samples = logged(recorded);
const startOf = (take) => logged(recorded.slice(0, take)).length;

const signalJobs = ["lvq", "vq", "regressor", "pca"].flatMap((kind) =>
  [
    [{ series: true }, 32],
    [{ windowSize: 32, hop: 12 }, 64],
  ].map(([options, bits]) => {
    const model = { kind, options };
    const call = (name, from = 0, to = recorded.length) => ({ name, from: startOf(from), to: startOf(to) });
    const observe = ["save", "project", ...answers(model)].map((name) => call(name));
    const activities = samples.map(({ activity }) => activity);
    return {
      ...model,
      name: `${kind} ${JSON.stringify(options)} on samples in groups as float${bits}`,
      bits,
      rows: samples.map(({ x, y, z }) => [x, y, z]),
      groups: recorded.flatMap((take, i) => take.samples.map(() => i)),
      ...teaching(
        model,
        activities,
        activities.map((activity) => PACES[activity]),
      ),
      calls: [
        [call("new"), call("train", 0, 9), ...observe],
        [call("reload"), call("step", 9), ...observe],
        [call("new"), call("step", 0, 1), call("step", 1, 9), ...observe],
      ].flat(),
    };
  }),
);

export const jobs = [...numericJobs, ...tableJobs, ...teachingJobs, ...signalJobs];

// Other forms of input, tables and model files.
import Papa from "papaparse";
import { hebb, inNode } from "../hebb.js";
import { best } from "../measure.js";
import { synthetic } from "../synthetic.js";

/** Flat float64 input, and one copy into it from nested arrays. */
function flatAndACopy(job) {
  const { rows } = job.train;
  const cols = rows[0].length;
  const copy = () => {
    const data = new Float64Array(rows.length * cols);
    for (let i = 0; i < rows.length; i++) for (let j = 0, row = rows[i]; j < cols; j++) data[i * cols + j] = row[j];
  };
  return inNode({ ...job, form: "float32" }) + best(copy);
}

const form = (name, rows, cols) => ({
  name: `pca train ${rows}×${cols} as ${name}`,
  job: () => ({ kind: "pca", options: { components: 2 }, call: "train", form: name, train: synthetic(rows, cols) }),
  peers: [{ name: "Float32Array and a copy", time: flatAndACopy, target: name === "nested" ? 1 : undefined }],
});

function table(rows, cols) {
  const line = (row) => row.map((value) => value.toFixed(4)).join();
  const job = () => ({
    text: [Array.from({ length: cols }, (_, j) => `x${j}`), ...synthetic(rows, cols).rows.map(line)].join("\n"),
  });
  return {
    name: `readTable ${rows}×${cols}`,
    job,
    command: ({ text }) => best(() => hebb.readTable(text)),
    peers: [
      { name: "Papa Parse", time: ({ text }) => best(() => Papa.parse(text, { dynamicTyping: true })), target: 1 },
    ],
  };
}

function file(call) {
  function inJSON({ kind, train }) {
    const model = hebb[kind]();
    model.train(train.rows, train.labels);
    const state = [model.prototypes, model.omega];
    const text = JSON.stringify(state);
    return best(() => (call === "save" ? JSON.stringify(state) : JSON.parse(text)));
  }
  return {
    name: `lvq ${call}, 301 columns`,
    job: () => ({ kind: "lvq", supervised: true, call, train: synthetic(2000, 301, 10) }),
    peers: [{ name: "JSON of its matrices", time: inJSON }],
  };
}

export default [
  ...["float64", "nested", "objects"].flatMap((name) => [form(name, 200000, 13), form(name, 5000, 301)]),
  table(50, 13),
  table(200000, 3),
  table(5000, 301),
  file("save"),
  file("load"),
];

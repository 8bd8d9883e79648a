// Other forms of input, tables and model files.
import Papa from "papaparse";
import { flat } from "../../support/samples.js";
import { hebb, inNode } from "../hebb.js";
import { best } from "../measure.js";
import { synthetic } from "../synthetic.js";
import { forms } from "../work.js";

/** The least that plain JavaScript can do to get each form into a flat array. */
const copyIn = {
  float64: ({ data }, target) => target.set(data),
  nested(rows, target) {
    for (let i = 0, at = 0; i < rows.length; i++)
      for (let j = 0, row = rows[i]; j < row.length; j++) target[at++] = row[j];
  },
  objects(rows, target) {
    for (let i = 0, at = 0; i < rows.length; i++) {
      const row = rows[i];
      for (const name in row) target[at++] = row[name];
    }
  },
};

function copyOut({ data, rows, cols }) {
  const nested = new Array(rows);
  for (let i = 0; i < rows; i++) {
    const row = (nested[i] = new Array(cols));
    for (let j = 0; j < cols; j++) row[j] = data[i * cols + j];
  }
  return nested;
}

/** Flat input, one copy into memory that is already there and, for `project`, one copy of the answer into arrays. */
const flatAndACopy = (flatForm) => (job) => {
  const set = flat(job.train.rows);
  const [input, target] = [forms[job.form](set), new Float64Array(set.data.length)];
  const answer = { data: new Float64Array(2 * set.rows).fill(0.5), rows: set.rows, cols: 2 };
  const copyBack = job.call === "project" ? best(() => copyOut(answer)) : 0;
  return inNode({ ...job, form: flatForm }) + best(() => copyIn[job.form](input, target)) + copyBack;
};

function form(name, call, rows, cols) {
  const model = call === "predict" ? { kind: "lvq", supervised: true } : { kind: "pca", options: { components: 2 } };
  return {
    name: `${model.kind} ${call} ${rows}×${cols} as ${name}`,
    job: () => ({ ...model, call, form: name, train: synthetic(rows, cols) }),
    peers: [
      { name: "Float32Array and a copy", time: flatAndACopy("float32") },
      // Arrays and objects hold float64, so this is flat input of the same numbers.
      ...(name === "float64"
        ? []
        : [
            {
              name: "Float64Array and a copy",
              time: flatAndACopy("float64"),
              target: name === "nested" ? 1 : undefined,
            },
          ]),
    ],
  };
}

const bothShapes = (name, call) => [form(name, call, 200000, 13), form(name, call, 5000, 301)];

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
  return {
    name: `lvq ${call}, 301 columns`,
    job: () => ({ kind: "lvq", supervised: true, call, train: synthetic(2000, 301, 10) }),
    peers: [],
  };
}

export default [
  ...["float64", "nested", "objects"].flatMap((name) => bothShapes(name, "train")),
  ...["project", "predict"].flatMap((call) => bothShapes("nested", call)),
  table(1, 3),
  table(1, 4099),
  table(50, 3),
  table(50, 13),
  table(50, 4099),
  table(200000, 3),
  table(5000, 301),
  file("save"),
  file("load"),
];

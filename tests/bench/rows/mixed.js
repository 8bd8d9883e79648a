// A large table of numbers and words, from its file to a saved classifier.
import { scratch } from "../data.js";
import { hebb, run, time, write } from "../process.js";
import { needScikit, python } from "../scikit.js";
import { mixedText } from "../synthetic.js";

const ROWS = 1_000_000;
const MEGABYTE = 1e6;

function job() {
  const table = write("mixed.csv", () => mixedText(ROWS));
  const model = scratch("mixed.safetensors");
  return { table, model, train: ["train", "lvq", table, "--label", "class", "--threads", "1", "-o", model] };
}

function inPython({ table }) {
  needScikit();
  return Number(run(python, ["tests/bench/one_hot.py", table, scratch("mixed.pickle")], { capture: true }));
}

function peakMegabytes({ train }) {
  needScikit();
  return Number(run(python, ["tests/bench/peak_memory.py", hebb(), ...train], { capture: true })) / MEGABYTE;
}

function encodedMegabytes({ model }) {
  const { features } = JSON.parse(run(hebb(), ["info", model, "--json"], { capture: true }));
  return (ROWS * features.length * Float32Array.BYTES_PER_ELEMENT) / MEGABYTE;
}

const name = `command train lvq ${ROWS}×20 mixed`;

export default [
  {
    name,
    job,
    command: ({ train }) => time(hebb(), train),
    peers: [{ name: "pandas, one-hot logistic regression", time: inPython, target: 2 }],
  },
  {
    name: `${name}, peak memory in MB`,
    job,
    command: peakMegabytes,
    peers: [{ name: "the encoded rows as float32", time: encodedMegabytes, target: 0.5 }],
  },
];

// The command from its start to its exit. Python's times leave out its own start and its imports.
import { sampleText } from "../../support/samples.js";
import { csv, scratch } from "../data.js";
import { build, hebb, once, run, time, write } from "../process.js";
import { needScikit, pcaSolvers, python } from "../scikit.js";
import { synthetic } from "../synthetic.js";

export function buildEmptyModule() {
  const target = { GOTOOLCHAIN: "go1.27.3", GOEXPERIMENT: "simd", GOOS: "wasip1", GOARCH: "wasm" };
  return build("empty.wasm", ["-buildmode=c-shared", "-ldflags=-s -w", "./tests/bench/empty"], target);
}

function startEmptyModule() {
  const replace = { "host/module/hebb.wasm": buildEmptyModule() };
  const overlay = write("overlay.json", () => JSON.stringify({ Replace: replace }));
  const start = build("start", ["-overlay", overlay, "./tests/bench/start"]);
  run(start, []); // fills the compile cache
  return time(start, []);
}

/** The kind of model that each command needs. */
const kinds = { "train pca": "pca", "train lvq": "lvq", step: "pca", predict: "lvq", project: "pca", info: "lvq" };

// A job is { command, table, asked, label, components }. Its model learns the file `table`, and answers `asked`.
function inHebb({ command, table, asked = table, label, components }) {
  const [kind, path] = [kinds[command] ?? "lvq", scratch(table)];
  const options = ["--label", String(label), ...(kind === "pca" ? ["--components", String(components)] : [])];
  const train = (model) => ["train", kind, path, ...options, "-o", model];
  const model = () => once(`${table}.${kind}`, (file) => run(hebb(), train(file)));
  const onOneThread = (args, settings) => time(hebb(), [...args, "--threads", "1"], settings);
  if (command === "eval") return onOneThread(["eval", kind, path, ...options]);
  if (command === "step") return onOneThread(["step", model()], { input: path });
  if (command === "info") return onOneThread(["info", model()]);
  return onOneThread(command.startsWith("train") ? train(model()) : [command, model(), scratch(asked)]);
}

function inPython({ command, table, rows, cols, components }) {
  needScikit();
  const solvers = pcaSolvers(rows, cols, components);
  function does(what, model, solver = solvers[0]) {
    const args = ["tests/bench/command.py", what, scratch(table), model, String(components), solver];
    return Number(run(python, args, { capture: true }));
  }
  const model = `${table}.${kinds[command]}.pickle`;
  if (command === "train pca") return Math.min(...solvers.map((solver) => does(command, scratch(model), solver)));
  if (command === "predict" || command === "project") once(model, (file) => does(`train ${kinds[command]}`, file));
  return does(command, scratch(command === "step" ? "step.pickle" : model));
}

const pandas = (target) => ({ name: "pandas, scikit-learn", time: inPython, target });
const emptyModule = (target) => ({ name: "an empty Go module", time: startEmptyModule, target });

export function syntheticText(count, cols, classes) {
  const { rows, labels } = synthetic(count, cols, classes);
  const lines = rows.map((row, i) => [...row.map((value) => value.toFixed(4)), labels[i]].join());
  return [[...rows[0].map((_, j) => `x${j}`), "class"].join(), ...lines, ""].join("\n");
}

function shape(rows, cols, classes, components, commands) {
  const table = `${rows}x${cols}.csv`;
  return commands.map((command) => ({
    name: `command ${command} ${rows}×${cols}${kinds[command] === "pca" ? `→${components}` : `, ${classes} classes`}`,
    job() {
      write(table, () => syntheticText(rows, cols, classes));
      return { command, table, rows, cols, label: cols + 1, components };
    },
    command: inHebb,
    peers: [command === "info" ? emptyModule() : pandas()],
  }));
}

const common = ["train pca", "project", "step", "train lvq", "predict"];

export default [
  {
    name: "command predict one row",
    job() {
      write("wdbc.csv", () => sampleText("wdbc"));
      write("row.csv", () => `${sampleText("wdbc").split("\n", 2).join("\n")}\n`);
      return { command: "predict", table: "wdbc.csv", asked: "row.csv", label: 31 };
    },
    command: inHebb,
    peers: [emptyModule(0.5)],
  },
  {
    name: "command train pca mnist",
    job() {
      write("mnist.csv", () => csv("mnist"));
      return { command: "train pca", table: "mnist.csv", rows: 10000, cols: 784, label: 785, components: 16 };
    },
    command: inHebb,
    peers: [pandas(2)],
  },
  ...shape(50, 3, 2, 1, ["train pca", "eval"]),
  ...shape(200000, 13, 2, 7, [...common, "eval"]),
  ...shape(3000, 301, 300, 64, [...common, "info"]),
  ...shape(50, 4099, 2, 7, [...common, "info"]),
];

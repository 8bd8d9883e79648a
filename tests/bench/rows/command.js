// Whole processes, from start to exit.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { root, sampleText } from "../../support/samples.js";
import { csv, scratch } from "../data.js";
import { best } from "../measure.js";
import { env, needScikit, python } from "../scikit.js";

const COMPONENTS = "16";

function run(program, args, variables) {
  execFileSync(program, args, { cwd: root, env: { ...env, ...variables }, stdio: "pipe" });
}

/** A first run, not timed, warms the caches. */
function time(program, ...args) {
  run(program, args);
  return best(() => run(program, args));
}

function build(name, args, variables) {
  run("go", ["build", "-o", scratch(name), ...args], { CGO_ENABLED: "0", ...variables });
  return scratch(name);
}

function write(name, content) {
  writeFileSync(scratch(name), content);
  return scratch(name);
}

const buildHebb = () => build("hebb", ["./host/cmd/hebb"]);

export function buildEmptyModule() {
  const target = { GOTOOLCHAIN: "go1.27.3", GOEXPERIMENT: "simd", GOOS: "wasip1", GOARCH: "wasm" };
  return build("empty.wasm", ["-buildmode=c-shared", "-ldflags=-s -w", "./tests/bench/empty"], target);
}

function emptyModule() {
  const wasm = buildEmptyModule();
  const overlay = write("overlay.json", JSON.stringify({ Replace: { "host/module/hebb.wasm": wasm } }));
  return time(build("start", ["-overlay", overlay, "./tests/bench/start"]));
}

function predictOneRow() {
  const [header, row] = sampleText("wdbc").split("\n");
  const [hebb, model] = [buildHebb(), scratch("wdbc.safetensors")];
  run(hebb, ["train", "lvq", "samples/wdbc.csv", "--label", String(header.split(",").length), "-o", model]);
  return time(hebb, "predict", model, write("row.csv", `${header}\n${row}\n`));
}

function trainPCA({ path }) {
  const options = ["--ignore", "785", "--components", COMPONENTS, "-o", scratch("mnist.safetensors")];
  return time(buildHebb(), "train", "pca", path, ...options);
}

function trainInPython({ path }) {
  needScikit();
  return time(python, "tests/bench/train_pca.py", path, COMPONENTS, scratch("mnist.pickle"));
}

export default [
  {
    name: "command predict one row",
    job: () => ({}),
    command: predictOneRow,
    peers: [{ name: "an empty Go module", time: emptyModule, target: 0.5 }],
  },
  {
    name: "command train pca mnist",
    job: () => ({ path: write("mnist.csv", csv("mnist")) }),
    command: trainPCA,
    peers: [{ name: "pandas, scikit-learn", time: trainInPython, target: 2 }],
  },
];

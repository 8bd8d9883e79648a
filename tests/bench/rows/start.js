// How long each interface takes to start, beside the earlier release whose built folder HEBB_BENCH_RELEASE names.
import { cpSync, rmSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { root, sampleText } from "../../support/samples.js";
import { scratch } from "../data.js";
import { Skip } from "../measure.js";
import { once, run, time, write } from "../process.js";
import { bestStart, STARTS } from "./browser.js";

/** Hebb may be a tenth slower than the release. */
const TARGET = 1 / 1.1;
const OPEN = fileURLToPath(new URL("tests/bench/open/main.go", root));

const present = { name: "present", folder: fileURLToPath(root) };

function release() {
  if (!process.env.HEBB_BENCH_RELEASE) throw new Skip("HEBB_BENCH_RELEASE is not set");
  return { name: "release", folder: resolve(process.env.HEBB_BENCH_RELEASE) };
}

const least = (count, measure) => Math.min(...Array.from({ length: count }, measure));

function build({ name, folder }, program, source) {
  const variables = { CGO_ENABLED: "0" };
  return once(`${program}-${name}`, (path) => run("go", ["build", "-C", folder, "-o", path, source], { variables }));
}

function initInNode({ folder }) {
  const job = JSON.stringify({ entry: pathToFileURL(join(folder, "dist/index.js")) });
  const code = `import { initHebb } from "./tests/bench/page.js"; console.log(await initHebb(${job}));`;
  return least(4 * STARTS, () => Number(run(process.execPath, ["--input-type=module", "-e", code], { capture: true })));
}

/** The page can fetch only what lies in the repository. */
function initInChromium({ name, folder }) {
  const copy = once(`dist-${name}`, (path) => cpSync(join(folder, "dist"), path, { recursive: true }));
  return bestStart("initHebb", { entry: `/build/bench/${basename(copy)}/index.js` });
}

const cacheOf = ({ name }) => scratch(`cache-${name}`);

const open = (version) => Number(run(build(version, "open", OPEN), [cacheOf(version)], { capture: true }));

function openCold(version) {
  rmSync(cacheOf(version), { recursive: true, force: true });
  return open(version);
}

function predictOneRow(version) {
  const hebb = build(version, "hebb", "./host/cmd/hebb");
  const table = write("wdbc.csv", () => sampleText("wdbc"));
  const row = write("row.csv", () => `${sampleText("wdbc").split("\n", 2).join("\n")}\n`);
  const model = once(`wdbc-${version.name}.lvq`, (file) =>
    run(hebb, ["train", "lvq", table, "--label", "31", "-o", file]),
  );
  return time(hebb, ["predict", model, row]);
}

const starts = {
  "init in Node": initInNode,
  "init in Chromium": initInChromium,
  "Open with a cold cache": (version) => least(3, () => openCold(version)),
  "Open with a warm cache": (version) => least(4 * STARTS, () => open(version)),
  "command that predicts one row": predictOneRow,
};

export default Object.entries(starts).map(([name, measure]) => ({
  name: `start ${name}`,
  job: () => ({ earlier: release() }),
  command: () => measure(present),
  peers: [{ name: "the earlier release", time: ({ earlier }) => measure(earlier), target: TARGET }],
}));

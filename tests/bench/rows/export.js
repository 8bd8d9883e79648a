// How much sooner an exported module gives its first answer than init and load do.
import { init } from "../../../dist/index.js";
import { foldZero } from "../data.js";
import { run, write } from "../process.js";
import { bestStart, STARTS } from "./browser.js";

const SCRIPT = "tests/bench/first-answer.js";
const hebb = await init();

function job() {
  const { train, test } = foldZero("digits");
  const model = hebb.lvq({ rank: 16, prototypes: 4 });
  model.train(train.rows, train.labels);
  write("digits.js", () => model.export("js", { weights: "int8" }));
  write("digits.safetensors", () => model.save());
  return { row: test.rows[0] };
}

function inNode(name, row) {
  const code = `import { ${name} } from "./${SCRIPT}"; console.log(await ${name}(${JSON.stringify(row)}));`;
  const start = () => Number(run(process.execPath, ["--input-type=module", "-e", code], { capture: true }));
  return Math.min(...Array.from({ length: STARTS }, start));
}

const places = { Node: inNode, Chromium: (name, row) => bestStart(name, row, `/${SCRIPT}`) };

export default Object.entries(places).map(([place, time]) => ({
  name: `export first answer digits ${place}`,
  job,
  command: ({ row }) => time("byExport", row),
  peers: [{ name: "init and load", time: ({ row }) => time("byLoad", row), target: 20 }],
}));

// Every listed model, rule and norm. `make bench ONLY=^every` runs them; the default run leaves them out.
import { readFileSync } from "node:fs";
import { init } from "../../../dist/index.js";
import { onePass, synthetic } from "../synthetic.js";

const hebb = await init();
const models = JSON.parse(readFileSync(new URL("../../models.json", import.meta.url)));
const [NARROW, WIDE] = [12, 301];

/** These options are written for twelve columns, and 301 independent components need far more rows. */
const takesWide = ({ kind, options }) =>
  !options.shape && !options.metric && !options.degree && (kind !== "ica" || options.components);

/** A regressor's target is the sum of a row. */
function rowsFor(predicts, cols) {
  const { rows, labels } = synthetic(1000, cols, 3);
  return { rows, labels: predicts === "number" ? rows.map((values) => values.reduce((a, b) => a + b)) : labels };
}

function row({ kind, options }, call, cols) {
  const { supervised, predicts } = hebb[kind](options).info();
  const units = options.landmarks ?? (supervised ? Math.min(cols, 32) : (options.components ?? 2));
  return {
    name: `every ${kind} ${call} 1000×${cols} ${JSON.stringify(options).replaceAll('"', "").slice(0, 80)}`,
    optional: true,
    job: () => ({ kind, options, call, supervised, train: rowsFor(predicts, cols), budget: 60 }),
    peers: call === "save" || call === "load" ? [] : [onePass(units)],
  };
}

export default models.flatMap((model) => {
  const { operations } = hebb[model.kind](model.options).info();
  const work = ["train", "step", operations.includes("predict") ? "predict" : "project"];
  return [
    ...[...work, "save", "load"].map((call) => row(model, call, NARROW)),
    ...(takesWide(model) ? work.map((call) => row(model, call, WIDE)) : []),
  ];
});

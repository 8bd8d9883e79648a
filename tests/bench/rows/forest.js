// The default supervised models beside a default random forest. Each fits four fifths of a table that has been read.
import { csv, gzipped } from "../data.js";
import { hebb } from "../hebb.js";
import { best } from "../measure.js";
import { run } from "../process.js";
import { needScikit, python } from "../scikit.js";

function inHebb({ kind, set, suite, label }) {
  const [header, ...lines] = csv(set, suite).toString().trimEnd().split("\n");
  const table = hebb.readTable([header, ...lines.filter((_, i) => i % 5 !== 0)].join("\n"), { label });
  const model = hebb[kind]();
  const milliseconds = best(() => model.train(table));
  model.dispose();
  return milliseconds;
}

function inForest({ set, suite, label }) {
  needScikit();
  return Number(run(python, ["tests/bench/forest.py", gzipped(set, suite), label], { capture: true }));
}

const rows = (job, sets, target) =>
  sets.map((set) => ({
    name: `${job.kind} train ${set}, beside a forest`,
    job: () => ({ ...job, set }),
    command: inHebb,
    peers: [{ name: "scikit-learn random forest", time: inForest, target }],
  }));

export default [
  ...rows({ kind: "lvq", suite: "mixed", label: "label" }, ["hypothyroid", "kr_vs_kp", "nursery", "spambase"], 10),
  ...rows({ kind: "lvq", label: "label" }, ["segment", "usps", "hands", "usps_train", "mnist"], 10),
  ...rows({ kind: "regressor", suite: "targets", label: "target" }, ["abalone", "cal_housing", "kin8nm"], 5),
];

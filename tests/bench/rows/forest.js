// The default supervised models beside a default random forest and default boosting. Each fits four fifths of a table
// that has been read, and is scored on the other fifth.
import { csv, gzipped } from "../data.js";
import { hebb } from "../hebb.js";
import { best } from "../measure.js";
import { run } from "../process.js";
import { needScikit, python } from "../scikit.js";

function inHebb(job) {
  const [header, ...lines] = csv(job.set, job.suite).toString().trimEnd().split("\n");
  const read = (rows) => hebb.readTable([header, ...rows].join("\n"), { label: job.label });
  const training = read(lines.filter((_, i) => i % 5 !== 0));
  const held = lines.filter((_, i) => i % 5 === 0);
  const model = hebb[job.kind]();
  const milliseconds = best(() => model.train(training));
  const truths = held.map((line) => line.slice(line.lastIndexOf(",") + 1));
  job.score = (job.kind === "lvq" ? accuracy : explained)(model.predict(read(held)), truths);
  model.dispose();
  return milliseconds;
}

const sum = (values) => values.reduce((total, value) => total + value, 0);

const accuracy = (answers, truths) => truths.filter((truth, i) => truth === String(answers[i])).length / truths.length;

/** R², the share of the targets' variance that the answers explain. */
function explained(answers, truths) {
  const mean = sum(truths.map(Number)) / truths.length;
  return 1 - sum(truths.map((truth, i) => (truth - answers[i]) ** 2)) / sum(truths.map((truth) => (truth - mean) ** 2));
}

const percent = (score) => `${(100 * score).toFixed(1)}%`;

function peer(name, family, target) {
  let score;
  return {
    name: `scikit-learn ${name}`,
    target,
    time({ set, suite, label }) {
      needScikit();
      const args = ["tests/bench/forest.py", gzipped(set, suite), label, family];
      const result = JSON.parse(run(python, args, { capture: true }));
      score = result.score;
      return result.milliseconds;
    },
    note: (job) => `which scores ${percent(score)} to Hebb's ${percent(job.score)}`,
  };
}

const rows = (job, sets, target) =>
  sets.map((set) => ({
    name: `${job.kind} train ${job.suite ? `${job.suite}/` : ""}${set}, beside a forest`,
    job: () => ({ ...job, set }),
    command: inHebb,
    peers: [peer("random forest", "RandomForest", target), peer("boosting", "HistGradientBoosting")],
  }));

// These are all the sets of 2000 rows or more.
export default [
  ...rows({ kind: "lvq", suite: "mixed", label: "label" }, ["hypothyroid", "kr_vs_kp", "nursery", "spambase"], 20),
  ...rows({ kind: "lvq", label: "label" }, ["segment", "usps", "hands", "usps_train", "mnist"], 20),
  ...rows({ kind: "lvq", suite: "anomalies", label: "label" }, ["mnist", "pendigits", "satimage_2", "shuttle"], 20),
  ...rows({ kind: "regressor", suite: "targets", label: "target" }, ["abalone", "cal_housing", "kin8nm"], 5),
];

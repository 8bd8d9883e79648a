// Answers to large batches. `predict` is timed beside ONNX Runtime Web, which runs the export of the same model, and
// `probabilities` and `score` beside `predict`.
import { load } from "../data.js";
import { synthetic } from "../synthetic.js";
import { bareOnnxRuntime, onnxRuntime } from "../wasm-peers.js";

/** Learns a set, and answers for its rows, repeated until there are `count`. */
function batch(train, count) {
  return { train, test: { rows: Array.from({ length: count }, (_, i) => train.rows[i % train.rows.length]) } };
}

const classifier = (train, count, options = {}) => ({ kind: "lvq", supervised: true, options, ...batch(train, count) });

const nearest = (prototypes) => ({ decision: "nearest", prototypes });

function regressor(name, count) {
  const { rows, labels } = load(name);
  return { kind: "regressor", supervised: true, ...batch({ rows, labels: labels.map(Number) }, count) };
}

const nearestClassifiers = {
  "200000×13, nearest of 48": () => classifier(synthetic(3000, 13, 3), 200000, nearest(16)),
  "20000×16, nearest of 624": () => classifier(synthetic(15600, 16, 26), 20000, nearest(24)),
  "200000×5, 2 classes": () => classifier(synthetic(3000, 5), 200000, nearest(2)),
  "10000×40, 300 classes": () => classifier(synthetic(9000, 40, 300), 10000),
  "wdbc, 50000 rows": () => classifier(load("wdbc"), 50000),
  "segment, 50000 rows": () => classifier(load("segment"), 50000),
  "digits, 20000 rows": () => classifier(load("digits"), 20000),
  "usps_train, 10000 rows": () => classifier(load("usps_train"), 10000),
  "mnist, 10000 rows": () => classifier(load("mnist"), 10000),
};

const votingClassifiers = {
  "pima, 50000 rows, vote": () => classifier(load("pima"), 50000, { decision: "vote" }),
};

const clusterings = {
  "vq 200000×3, 16 clusters": () => ({ kind: "vq", options: { prototypes: 16 }, ...batch(synthetic(3000, 3), 200000) }),
  "vq digits, 20000 rows": () => ({ kind: "vq", ...batch(load("digits"), 20000) }),
};

const regressors = {
  "regressor concrete, 50000 rows": () => regressor("concrete", 50000),
};

const predict = { name: "predict", job: (job) => ({ ...job, call: "predict" }), target: 1 / 1.5 };

const rows = (call, models, ...peers) =>
  Object.entries(models).map(([name, job]) => ({
    name: `${call} ${name}`,
    job: () => ({ ...job(), call }),
    peers,
  }));

const exported = { ...onnxRuntime, meanTarget: 2 };
const classifiers = { ...nearestClassifiers, ...votingClassifiers };

export default [
  ...rows("predict", { ...nearestClassifiers, ...clusterings }, exported, bareOnnxRuntime),
  ...rows("predict", { ...votingClassifiers, ...regressors }, exported),
  ...rows("probabilities", classifiers, predict),
  ...rows("score", { ...classifiers, ...clusterings, ...regressors }, predict),
];

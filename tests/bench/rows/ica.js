import { load } from "../data.js";
import { fastestOf } from "../scikit.js";

/** Laplace and uniform sources in equal numbers, mixed at random. */
function mixture(rows, cols) {
  let state = 1;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const source = (_, j) => (j % 2 ? (random() - 0.5) * Math.sqrt(12) : Math.log(random() / random()) / Math.SQRT2);
  const mixing = Array.from({ length: cols }, () => Array.from({ length: cols }, () => 2 * random() - 1));
  const row = () => {
    const sources = Array.from({ length: cols }, source);
    return mixing.map((weights) => weights.reduce((sum, weight, j) => sum + weight * sources[j], 0));
  };
  return { rows: Array.from({ length: rows }, row) };
}

/** FastICA with the faster of some ways to whiten. */
const fastICA = (solvers) => (job) => {
  const parameters = { n_components: job.options.components, random_state: 0 };
  const variant = (solver) => ({ "decomposition.FastICA": { ...parameters, whiten_solver: solver } });
  return fastestOf(solvers.map(variant), job);
};

export default [
  {
    name: "ica train 100000 × 16",
    job: () => ({ kind: "ica", options: {}, call: "train", train: mixture(100000, 16) }),
    peers: [{ name: "scikit-learn FastICA", time: fastICA(["eigh", "svd"]), target: 1 }],
  },
  {
    name: "ica train digits",
    job: () => ({ kind: "ica", options: { components: 40 }, call: "train", train: load("digits") }),
    // Its solver eigh fails on the constant columns.
    peers: [{ name: "scikit-learn FastICA", time: fastICA(["svd"]) }],
  },
];

import { load } from "../data.js";
import { scikit } from "../scikit.js";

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

export default [
  {
    name: "ica train 100000 × 16",
    job: () => ({ kind: "ica", options: {}, call: "train", train: mixture(100000, 16) }),
    peers: [{ name: "scikit-learn FastICA", time: (job) => scikit("decomposition.FastICA", job), target: 1 }],
  },
  {
    name: "ica train digits",
    job: () => ({ kind: "ica", options: { components: 40 }, call: "train", train: load("digits") }),
    peers: [
      {
        name: "scikit-learn FastICA",
        time: (job) => scikit("decomposition.FastICA", job, { parameters: { n_components: 40, random_state: 0 } }),
      },
    ],
  },
];

// Shapes that nothing was tuned to.
import { javaScriptPCA } from "../peers.js";
import { scikit } from "../scikit.js";
import { onePass, synthetic } from "../synthetic.js";

function pca(call, rows, cols, components) {
  const job = () => ({ kind: "pca", options: { components }, call, train: synthetic(rows, cols) });
  // The target holds wherever the peer takes 20 ms or more.
  const peer = {
    name: "the best JavaScript PCA",
    time: javaScriptPCA,
    target: (time) => (time >= 20 ? 10 : undefined),
  };
  return {
    name: `shape pca ${call} ${rows}×${cols}→${components}`,
    job,
    peers: [call === "train" ? peer : onePass(components)],
  };
}

/** The least components come with all the others in scikit-learn. */
const mca = (rows, cols) => ({
  name: `shape mca train ${rows}×${cols}→2`,
  job: () => ({ kind: "mca", call: "train", train: synthetic(rows, cols) }),
  peers: [{ name: "scikit-learn PCA", time: (job) => scikit("decomposition.PCA", job) }],
});

function lvq(call, rows, cols, classes) {
  const job = () => ({ kind: "lvq", supervised: true, call, train: synthetic(rows, cols, classes) });
  return {
    name: `shape lvq ${call} ${rows}×${cols}, ${classes} classes`,
    job,
    peers: [onePass(Math.min(cols, 32) * (1 + classes / cols))],
  };
}

const shapes = [
  [50, 3, 1],
  [200000, 3, 2],
  [200000, 13, 7],
  [50, 301, 2],
  [5000, 301, 1],
  [5000, 301, 7],
  [5000, 301, 64],
  [50, 4099, 7],
  [1, 301, 1],
];

export default [
  ...shapes.map((shape) => pca("train", ...shape)),
  ...[shapes[0], shapes[2], shapes[6], shapes[7]].map((shape) => pca("project", ...shape)),
  mca(200000, 13),
  mca(5000, 301),
  pca("step", 1000, 13, 2),
  pca("step", 200, 4099, 64),
  ...[
    [50, 3, 2],
    [200000, 13, 2],
    [6000, 301, 300],
    [50, 4099, 2],
  ].flatMap((shape) => ["train", "predict"].map((call) => lvq(call, ...shape))),
  lvq("step", 1000, 13, 2),
  lvq("step", 1500, 301, 300),
];

// Shapes that nothing was tuned to.
import { scikitPCA } from "../scikit.js";
import { onePass, synthetic } from "../synthetic.js";

const pca = (call, rows, cols, components) => ({
  name: `shape pca ${call} ${rows}×${cols}→${components}`,
  job: () => ({ kind: "pca", options: { components }, call, train: synthetic(rows, cols) }),
  peers: [onePass(components)],
});

/** The least components come with all the others in scikit-learn. */
const mca = (rows, cols) => ({
  name: `shape mca train ${rows}×${cols}→2`,
  job: () => ({ kind: "mca", call: "train", train: synthetic(rows, cols) }),
  peers: [{ name: "scikit-learn PCA of all components", time: scikitPCA }],
});

function lvq(call, rows, cols, classes) {
  const job = () => ({ kind: "lvq", supervised: true, call, train: synthetic(rows, cols, classes) });
  return {
    name: `shape lvq ${call} ${rows}×${cols}, ${classes} classes`,
    job,
    peers: [onePass(Math.min(cols, 32) * (1 + classes / cols))],
  };
}

/** A regressor's target is the sum of a row's squares. */
function prototypes(kind, call, rows, cols) {
  function job() {
    const train = synthetic(rows, cols);
    train.labels = train.rows.map((row) => row.reduce((sum, value) => sum + value * value, 0));
    return { kind, call, supervised: kind === "regressor", train };
  }
  return { name: `shape ${kind} ${call} ${rows}×${cols}`, job, peers: [] };
}

export default [
  pca("project", 50, 3, 1),
  pca("project", 50, 4099, 7),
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
  ...["vq", "regressor"].flatMap((kind) => [
    prototypes(kind, "train", 50, 3),
    prototypes(kind, "train", 200000, 13),
    prototypes(kind, "train", 5000, 301),
    prototypes(kind, "step", 1000, 13),
  ]),
];

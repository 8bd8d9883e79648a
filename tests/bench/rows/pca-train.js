// PCA beside scikit-learn's best solver and beside the JavaScript libraries, on the shared sets and on synthetic shapes.
import { load } from "../data.js";
import { javaScriptPCA } from "../peers.js";
import { scikitPCA } from "../scikit.js";
import { synthetic } from "../synthetic.js";

/** The targets hold where a peer takes long enough for its time to matter. */
const native = {
  name: "scikit-learn PCA, best solver",
  time: scikitPCA,
  target: (time) => (time >= 5 ? 1 : undefined),
  meanTarget: 2,
};
const javaScript = {
  name: "the best JavaScript PCA",
  time: javaScriptPCA,
  target: (time) => (time >= 20 ? 10 : undefined),
};

const row = (name, data, components) => ({
  name: `pca train ${name}→${components}`,
  job: () => ({ kind: "pca", options: { components }, call: "train", train: data() }),
  peers: [native, javaScript],
});

const sets = ["digits", "faces", "hands", "usps", "usps_train", "mnist"];

const shapes = [
  [50, 3, 1],
  [200000, 3, 2],
  [200000, 13, 7],
  [100000, 30, 2],
  [50000, 64, 8],
  [20000, 128, 32],
  [50, 301, 2],
  [5000, 301, 1],
  [5000, 301, 7],
  [5000, 301, 64],
  [500, 500, 50],
  [1000, 2000, 10],
  [50, 4099, 7],
];

export default [
  ...sets.map((set) => ({ ...row(set, () => load(set), 16), hosted: true })),
  ...shapes.map(([rows, cols, components]) => row(`${rows}×${cols}`, () => synthetic(rows, cols), components)),
];

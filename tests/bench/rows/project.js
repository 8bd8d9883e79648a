// Projection beside the wasm peers, and the fixed cost of a call beside a plain loop.
// A row that makes a thousand calls has milliseconds that read as microseconds a call.
import { plainPredict, plainProject, plainSanger } from "../peers.js";
import { synthetic } from "../synthetic.js";
import { bareOnnxRuntime, tensorFlow } from "../wasm-peers.js";

const SLACK = 0.3;

/** A call may cost 0.3 µs more than the loop. */
const loop = (time) => ({ name: "a JavaScript loop", time, target: (ms) => ms / (ms + SLACK) });

const job = (call, rows, cols, components, single) => () => ({
  kind: "pca",
  options: { components },
  call,
  single,
  train: synthetic(rows, cols),
});

const tfjs = (target) => ({ ...tensorFlow, target });

const BATCHES = [
  [200000, 3, 2],
  [200000, 13, 7],
  [200000, 13, 2],
  [50000, 30, 2],
  [20000, 64, 16],
  [5000, 301, 64],
  [10000, 784, 16],
];

export default [
  ...BATCHES.map(([rows, cols, components]) => ({
    name: `project ${rows}×${cols}→${components}`,
    job: job("project", rows, cols, components),
    peers: [tfjs(1), { ...bareOnnxRuntime, target: 1 }],
  })),
  { name: "project a row, 784→16", job: job("project", 1000, 784, 16, true), peers: [tfjs(4)] },
  { name: "project a row, 30→2", job: job("project", 1000, 30, 2, true), peers: [tfjs(20), loop(plainProject)] },
  { name: "project a row, 3→1", job: job("project", 1000, 3, 1, true), peers: [loop(plainProject)] },
  { name: "step a row, 13→2", job: job("step", 1000, 13, 2), peers: [loop(plainSanger)] },
  {
    name: "predict a row of 13",
    job: () => ({ kind: "lvq", supervised: true, call: "predict", single: true, train: synthetic(1000, 13) }),
    peers: [loop(plainPredict)],
  },
];

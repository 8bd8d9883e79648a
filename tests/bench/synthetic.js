// Data of any shape, to which nothing was tuned, and the yardstick for work that has no peer.
import { inNode } from "./hebb.js";

/** Rows near a few dozen directions of falling weight, about a centre for each class, with noise. */
export function synthetic(count, cols, classes = 2) {
  let state = 1;
  const random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32 - 0.5;
  const vectors = (many) => Array.from({ length: many }, () => Float32Array.from({ length: cols }, random));
  const [directions, centres] = [vectors(Math.min(cols, 80)), vectors(classes)];
  const rows = Array.from({ length: count }, (_, i) => {
    const row = Array.from(centres[i % classes], (centre) => centre + 0.3 * random());
    for (let term = 0; term < 4; term++) {
      const pick = Math.floor((random() + 0.5) * directions.length);
      const weight = (12 * random()) / (1 + pick / 3);
      directions[pick].forEach((value, j) => (row[j] += weight * value));
    }
    return row;
  });
  return { rows, labels: rows.map((_, i) => `c${i % classes}`) };
}

let flopsAMillisecond;

/** The time that the kernels would need at their measured best, so that the ratio is a share of their peak. */
export const peak = (flopsOf) => ({
  name: "the kernels' peak",
  time(job) {
    const [rows, cols, components] = [256, 1024, 128];
    flopsAMillisecond ??=
      (2 * rows * cols * components) /
      inNode({ kind: "pca", options: { components }, call: "project", train: synthetic(rows, cols) });
    return flopsOf(job) / flopsAMillisecond;
  },
});

/** One pass of products between the rows and `units` vectors: one for an answer, two to learn. */
export const onePass = (units) =>
  peak(
    ({ call, train: { rows } }) => (["train", "step"].includes(call) ? 4 : 2) * rows.length * rows[0].length * units,
  );

// Data of any shape, to which nothing was tuned, and the yardstick for work that has no peer.
import { inNode } from "./hebb.js";

/** Returns a seeded source of numbers from −0.5 to 0.5. */
function uniform() {
  let state = 1;
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32 - 0.5;
}

/** Rows near a few dozen directions of falling weight, about a centre for each class, with noise. */
export function synthetic(count, cols, classes = 2) {
  const random = uniform();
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

/**
 * CSV of 20 columns: an id, ten numbers of which two have empty cells, seven categories, a boolean, and a
 * class that depends on all but the id, with noise.
 */
export function mixedText(count) {
  const random = uniform();
  const numbers = Array.from({ length: 10 }, (_, j) => ({ name: `x${j}`, scale: 10 ** (j % 4), weight: 2 * random() }));
  const words = (size, j) => Array.from({ length: size }, (_, k) => `${"abcdefg"[j]}-type-${k}`);
  const categories = [...[2, 3, 4, 5, 8, 12, 20].map(words), ["false", "true"]].map((values, j) => ({
    name: `c${j}`,
    values,
    effects: values.map(random),
  }));
  const lines = [["id", ...[...numbers, ...categories].map(({ name }) => name), "class"].join()];
  for (let i = 1; i <= count; i++) {
    const cells = [i];
    let evidence = random();
    numbers.forEach(({ scale, weight }, j) => {
      const value = random() + random() + random();
      evidence += weight * value;
      cells.push(j < 2 && random() > 0.45 ? "" : (scale * value).toFixed(3));
    });
    for (const { values, effects } of categories) {
      const pick = Math.floor((random() + 0.5) ** 2 * values.length);
      evidence += effects[pick];
      cells.push(values[pick]);
    }
    lines.push([...cells, evidence > 0 ? "yes" : "no"].join());
  }
  return `${lines.join("\n")}\n`;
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

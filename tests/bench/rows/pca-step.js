import { mixed, select } from "../../support/samples.js";
import { load } from "../data.js";
import { best } from "../measure.js";

const components = 16;

/** Sanger's rule as one would write it: Δwᵢ = η yᵢ (x − Σ_{j ≤ i} yⱼ wⱼ), about a running mean. */
function sanger({ train }) {
  const rows = train.rows.map((row) => Float64Array.from(row));
  const cols = rows[0].length;
  const weights = Float64Array.from({ length: components * cols }, (_, i) => Math.sin(i * i) / Math.sqrt(cols));
  const mean = new Float64Array(cols);
  const centred = new Float64Array(cols);
  const outputs = new Float64Array(components);
  let seen = 0;

  function step(row) {
    const gain = 1 / ++seen;
    for (let j = 0; j < cols; j++) {
      mean[j] += gain * (row[j] - mean[j]);
      centred[j] = row[j] - mean[j];
    }
    for (let i = 0, at = 0; i < components; i++, at += cols) {
      let sum = 0;
      for (let j = 0; j < cols; j++) sum += weights[at + j] * centred[j];
      outputs[i] = sum;
    }
    for (let i = 0, at = 0; i < components; i++, at += cols) {
      const y = outputs[i];
      const rate = 1e-8 * y;
      for (let j = 0; j < cols; j++) {
        const residual = centred[j] - y * weights[at + j];
        centred[j] = residual;
        weights[at + j] += rate * residual;
      }
    }
  }
  return best(() => rows.forEach(step));
}

export default [
  {
    // A thousand rows, so that the milliseconds read as microseconds a row.
    name: "pca step 784×16",
    job: () => ({
      kind: "pca",
      options: { components },
      call: "step",
      train: select(mixed(load("mnist")), (i) => i < 1000),
    }),
    peers: [{ name: "JavaScript Sanger loop", time: sanger, target: 8 }],
  },
];

// The JavaScript peers. Each takes a job, and returns its least milliseconds.
import { Matrix, PCA as DruidPCA } from "@saehrimnir/druidjs";
import { PCA as MlPCA } from "ml-pca";
import { hebb } from "./hebb.js";
import { best } from "./measure.js";

function druid({ train, options }) {
  const matrix = Matrix.from(train.rows);
  return best(() => new DruidPCA(matrix, { d: options.components }).principal_components());
}

/** The faster of its two exact methods. A covariance matrix is the slower by far for wide data. */
function mlPCA({ train: { rows } }) {
  const methods = rows.length < rows[0].length ? ["SVD"] : ["SVD", "covarianceMatrix"];
  return Math.min(...methods.map((method) => best(() => new MlPCA(rows, { method }))));
}

/** DruidJS forms the covariance, which is out of the question for few wide rows; ml-pca is far slower on many. */
export function javaScriptPCA(job) {
  const [rows, cols] = [job.train.rows.length, job.train.rows[0].length];
  return Math.min(
    cols > 20 * rows ? Infinity : druid(job),
    rows * cols * Math.min(rows, cols) > 1e8 ? Infinity : mlPCA(job),
  );
}

function multiply(matrix, row, mean) {
  const result = new Float32Array(matrix.length);
  for (let i = 0; i < matrix.length; i++) {
    let sum = 0;
    for (let j = 0, weights = matrix[i]; j < row.length; j++) sum += weights[j] * (row[j] - mean[j]);
    result[i] = sum;
  }
  return result;
}

function trained({ kind, options, train }) {
  const model = hebb[kind](options);
  model.train(train.rows, train.labels);
  return [model, train.rows.map((row) => Float32Array.from(row)), []];
}

export function plainProject(job) {
  const [{ components, mean }, rows, answers] = trained(job);
  return best(() => rows.forEach((row, i) => (answers[i] = multiply(components, row, mean))));
}

export function plainPredict(job) {
  const [{ omega, mean, prototypes }, rows, answers] = trained(job);
  const mapped = prototypes.map((prototype) => multiply(omega, prototype, mean));
  function nearest(row) {
    const y = multiply(omega, row, mean);
    let [least, winner] = [Infinity, 0];
    for (let p = 0; p < mapped.length; p++) {
      let distance = 0;
      for (let j = 0; j < y.length; j++) distance += (y[j] - mapped[p][j]) ** 2;
      if (distance < least) [least, winner] = [distance, p];
    }
    return winner;
  }
  return best(() => rows.forEach((row, i) => (answers[i] = nearest(row))));
}

/** Sanger's rule as one would write it: Δwᵢ = η yᵢ (x − Σ_{j ≤ i} yⱼ wⱼ), about a running mean. */
export function plainSanger({ train, options: { components } }) {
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

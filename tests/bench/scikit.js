import { spawnSync } from "node:child_process";
import { exchange } from "../support/exchange.js";
import { onDisk } from "./data.js";
import { BUDGET_MS, Skip } from "./measure.js";

export const python = process.env.PYTHON || "python3";

// One thread, and OpenBLAS left to find the best code for this processor.
export const env = { ...process.env, OMP_NUM_THREADS: "1", OPENBLAS_NUM_THREADS: "1" };
delete env.OPENBLAS_CORETYPE;
delete env.OPENBLAS_L2_SIZE;

let installed;

export function needScikit() {
  installed ??= spawnSync(python, ["-c", "import sklearn"], { env }).status === 0;
  if (!installed) throw new Skip(`${python} has no scikit-learn (set $PYTHON)`);
}

/** Times a job in the fastest of some pipelines. Each maps names such as "svm.SVC" to parameters. */
export function fastestOf(variants, job) {
  needScikit();
  return exchange(python, ["tests/bench/scikit.py"], { ...onDisk(job), variants, budget: BUDGET_MS }, env);
}

/** Times a job in one estimator. */
export const scikit = (estimator, job, { parameters = {} } = {}) => fastestOf([{ [estimator]: parameters }], job);

/** The solvers of PCA that could be the fastest on a shape. */
export function pcaSolvers(rows, cols, components) {
  return [
    ...(cols <= 1500 ? ["covariance_eigh"] : []),
    ...(rows * cols <= 3e5 ? ["full"] : []),
    ...(components < Math.min(rows, cols) ? ["arpack", "randomized"] : []),
  ];
}

/** Without a number of components, it finds them all. */
export function scikitPCA(job) {
  const { rows } = job.train;
  const { components = rows[0].length } = job.options;
  const variant = (solver) => ({ "decomposition.PCA": { n_components: components, svd_solver: solver } });
  return fastestOf(pcaSolvers(rows.length, rows[0].length, components).map(variant), job);
}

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

/** Times a job in a scikit-learn estimator, such as "svm.SVC". */
export function scikit(estimator, job, { parameters = {}, standardize = false } = {}) {
  needScikit();
  const input = { ...onDisk(job), estimator, parameters, standardize, budget: BUDGET_MS };
  return exchange(python, ["tests/bench/scikit.py"], input, env);
}

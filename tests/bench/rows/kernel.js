import { load } from "../data.js";
import { fastestOf, pcaSolvers } from "../scikit.js";

const components = 8;
const LANDMARKS = 512;

/** Hebb approximates the kernel by landmarks, so the peer does too. Its exact KernelPCA is slower. */
const nystroem = (job) =>
  fastestOf(
    pcaSolvers(job.train.rows.length, LANDMARKS, components).map((solver) => ({
      "kernel_approximation.Nystroem": { n_components: LANDMARKS },
      "decomposition.PCA": { n_components: components, svd_solver: solver },
    })),
    job,
  );

export default [
  {
    name: "kernel pca train usps_train",
    job: () => ({ kind: "pca", options: { components, kernel: "gaussian" }, call: "train", train: load("usps_train") }),
    peers: [{ name: "scikit-learn Nystroem and PCA", time: nystroem, target: 3 }],
  },
];

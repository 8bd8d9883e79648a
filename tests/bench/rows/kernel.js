import { load } from "../data.js";
import { scikit } from "../scikit.js";

const components = 8;

export default [
  {
    name: "kernel pca train usps_train",
    job: () => ({ kind: "pca", options: { components, kernel: "gaussian" }, call: "train", train: load("usps_train") }),
    peers: [
      {
        name: "scikit-learn KernelPCA",
        time: (job) =>
          scikit("decomposition.KernelPCA", job, { parameters: { n_components: components, kernel: "rbf" } }),
        target: 3,
      },
    ],
  },
];

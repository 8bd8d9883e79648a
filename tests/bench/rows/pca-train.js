import { Matrix, PCA as Druid } from "@saehrimnir/druidjs";
import { PCA as MlPCA } from "ml-pca";
import { load } from "../data.js";
import { best } from "../measure.js";
import { scikit } from "../scikit.js";

const components = 16;

function druid({ train }) {
  const matrix = Matrix.from(train.rows);
  return best(() => new Druid(matrix, { d: components }).principal_components());
}

/** The faster of its two exact methods. A covariance matrix is the slower by far for wide data. */
function mlPCA({ train: { rows } }) {
  const methods = rows.length < rows[0].length ? ["SVD"] : ["SVD", "covarianceMatrix"];
  return Math.min(...methods.map((method) => best(() => new MlPCA(rows, { method }))));
}

// On mnist, ml-pca takes about forty times as long as DruidJS.
export default [
  { set: "digits", target: 10 },
  { set: "faces", target: 20 },
  { set: "usps_train", target: 20 },
  { set: "mnist", target: 20, nativeTarget: 1, druidOnly: true },
].map(({ set, target, nativeTarget, druidOnly }) => ({
  name: `pca train ${set}`,
  job: () => ({ kind: "pca", options: { components }, call: "train", train: load(set) }),
  peers: [
    { name: "DruidJS", time: druid, target },
    ...(druidOnly ? [] : [{ name: "ml-pca", time: mlPCA, target }]),
    {
      name: "scikit-learn PCA",
      time: (job) => scikit("decomposition.PCA", job, { parameters: { n_components: components } }),
      target: nativeTarget,
    },
  ],
}));

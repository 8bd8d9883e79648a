import { load } from "../data.js";
import { druid, mlPCA } from "../peers.js";
import { scikit } from "../scikit.js";

const components = 16;

// On the large sets, ml-pca takes fifteen to forty times as long as DruidJS.
export default [
  { set: "digits", target: 10 },
  { set: "faces", target: 20 },
  { set: "usps_train", target: 20, druidOnly: true },
  { set: "mnist", target: 20, nativeTarget: 2, druidOnly: true },
].map(({ set, target, nativeTarget, druidOnly }) => ({
  name: `pca train ${set}`,
  hosted: true,
  job: () => ({ kind: "pca", options: { components }, call: "train", train: load(set) }),
  peers: [
    { name: "DruidJS", time: druid, page: "druid.js", target },
    ...(druidOnly ? [] : [{ name: "ml-pca", time: mlPCA, target }]),
    {
      name: "scikit-learn PCA",
      time: (job) => scikit("decomposition.PCA", job, { parameters: { n_components: components } }),
      target: nativeTarget,
    },
  ],
}));

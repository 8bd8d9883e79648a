import { select } from "../../support/samples.js";
import { load } from "../data.js";
import { scikit } from "../scikit.js";

const CLUSTERS = 32;

// A detector learns the normal rows with an even index, and scores all the others.
function detection(name) {
  const set = load(`../anomalies/${name}`);
  const learned = (i) => i % 2 === 0 && Number(set.labels[i]) === 0;
  return { train: select(set, learned), test: select(set, (i) => !learned(i)) };
}

export default [
  ...["usps_train", "mnist"].map((set) => ({
    name: `vq train ${set}, ${CLUSTERS} prototypes`,
    hosted: true,
    job: () => ({ kind: "vq", call: "train", options: { prototypes: CLUSTERS }, train: load(set) }),
    peers: [
      {
        name: "scikit-learn KMeans",
        time: (job) => scikit("cluster.KMeans", job, { parameters: { n_clusters: CLUSTERS } }),
        target: 3,
      },
    ],
  })),
  ...["shuttle", "mnist"].map((set) => ({
    name: `vq score anomalies/${set}`,
    hosted: true,
    job: () => ({ kind: "vq", call: "score", ...detection(set) }),
    peers: [
      { name: "scikit-learn NearestNeighbors", time: (job) => scikit("neighbors.NearestNeighbors", job), target: 10 },
    ],
  })),
];

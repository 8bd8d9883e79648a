import { foldZero, load } from "../data.js";
import { scikit } from "../scikit.js";

const job = (call, sets) => ({ kind: "lvq", supervised: true, call, ...sets });

const images = {
  usps_train: () => ({ train: load("usps_train"), test: load("usps") }),
  mnist: () => foldZero("mnist"),
};

// Noise, with faint stripes whose spacing gives the class.
function stripes(count, side) {
  let state = 1;
  const noise = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const labels = Array.from({ length: count }, (_, i) => String(i % 3));
  const pixel = (label, at) => noise() + 0.05 * Math.sin(0.05 * (1 + Number(label)) * Math.floor(at / side));
  const train = {
    rows: labels.map((label) => Array.from({ length: side * side }, (_, at) => pixel(label, at))),
    labels,
  };
  return { train, test: train };
}

export default [
  ...["tecator", "digits"].map((set) => ({
    name: `lvq train ${set}`,
    hosted: true,
    job: () => job("train", foldZero(set)),
    peers: [
      { name: "scikit-learn random forest", time: (job) => scikit("ensemble.RandomForestClassifier", job) },
      { name: "scikit-learn SVC", time: (job) => scikit("svm.SVC", job) },
    ],
  })),
  ...Object.entries({ train: 3, predict: 100 }).flatMap(([call, target]) =>
    Object.entries(images).map(([set, sets]) => ({
      name: `lvq ${call} ${set}`,
      hosted: true,
      job: () => job(call, sets()),
      peers: [{ name: "scikit-learn SVC", time: (job) => scikit("svm.SVC", job), target }],
    })),
  ),
  {
    name: "lvq train usps_train, p = 1",
    job: () => ({ ...job("train", images.usps_train()), options: { p: 1, prototypes: 24 } }),
    peers: [{ name: "p = 2", job: (job) => ({ ...job, options: { prototypes: 24 } }), target: 0.2 }],
  },
  {
    name: "lvq train qr 163 × 128 × 128",
    job: () => ({ ...job("train", stripes(163, 128)), options: { shape: [128, 128] } }),
    peers: [],
  },
];

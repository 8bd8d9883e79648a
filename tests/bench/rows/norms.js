import { load } from "../data.js";

/** Compares with the same job in the Euclidean norm. */
const euclidean = (target) => ({
  name: "Hebb, Euclidean",
  job: (job) => ({ ...job, options: { components: job.options.components } }),
  target,
});

const norms = {
  l1: { p: 1 },
  l3: { p: 3 },
  sobolev: { norm: "sobolev" },
  "sobolev l1": { norm: "sobolev", p: 1 },
  schatten: { norm: "schatten", p: 1, shape: [16, 16] },
};

function row(name, call, set, target) {
  const job = () => ({
    kind: "pca",
    options: { components: 16, ...norms[name] },
    call,
    train: load(set),
    test: load(set),
  });
  return { name: `${name} ${call} ${set}`, job, peers: [euclidean(target)] };
}

// Training may take five times as long. Projecting costs the same, within the noise of a tenth.
export default [
  ...["l1", "l3", "sobolev", "sobolev l1"].flatMap((name) =>
    ["digits", "mnist"].map((set) => row(name, "train", set, 0.2)),
  ),
  ...["l1", "sobolev", "schatten"].map((name) => row(name, "project", "usps", 0.9)),
];

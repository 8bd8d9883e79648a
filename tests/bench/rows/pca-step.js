import { mixed, select } from "../../support/samples.js";
import { load } from "../data.js";
import { plainSanger } from "../peers.js";

const components = 16;

export default [
  {
    // A thousand rows, so that the milliseconds read as microseconds a row.
    name: "pca step 784×16",
    hosted: true,
    job: () => ({
      kind: "pca",
      options: { components },
      call: "step",
      train: select(mixed(load("mnist")), (i) => i < 1000),
    }),
    peers: [{ name: "JavaScript Sanger loop", time: plainSanger, target: 8 }],
  },
];

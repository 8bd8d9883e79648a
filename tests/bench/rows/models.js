// Every listed model, rule and norm. `make bench ONLY=^every` runs them; the default run leaves them out.
import { readFileSync } from "node:fs";
import { onePass, synthetic } from "../synthetic.js";

const models = JSON.parse(readFileSync(new URL("../../models.json", import.meta.url)));

export default models.flatMap(({ kind, options }) =>
  ["train", "step", kind === "lvq" ? "predict" : "project"].map((call) => ({
    name: `every ${kind} ${call} ${JSON.stringify(options).replaceAll('"', "").slice(0, 60)}`,
    optional: true,
    job: () => ({ kind, options, call, supervised: kind === "lvq", train: synthetic(1000, 12, 3) }),
    peers: [onePass(kind === "pca" || kind === "mca" ? 2 : 12)],
  })),
);

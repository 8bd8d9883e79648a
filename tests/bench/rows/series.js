// A classifier of recordings beside MiniRocket. Both start from tables that have been read.
import { csv, gzipped } from "../data.js";
import { hebb } from "../hebb.js";
import { best, Skip } from "../measure.js";
import { run } from "../process.js";
import { python } from "../scikit.js";

function inHebb({ set, call, groups }) {
  const [train, test] = ["train", "test"].map((part) =>
    hebb.readTable(csv(`${set}_${part}`, "signals"), { label: "label" }),
  );
  const model = hebb.lvq({ series: true });
  model.train(train, { groups });
  const milliseconds = best(call === "train" ? () => model.train(train, { groups }) : () => model.predict(test));
  model.dispose();
  return milliseconds;
}

function inMiniRocket({ set, call }) {
  try {
    run(python, ["-c", "import sktime, numba"]);
  } catch {
    throw new Skip(`${python} lacks sktime or numba (set $PYTHON)`);
  }
  const paths = ["train", "test"].map((part) => gzipped(`${set}_${part}`, "signals"));
  const options = { capture: true, variables: { NUMBA_NUM_THREADS: "1" } };
  return Number(run(python, ["tests/bench/minirocket.py", call, ...paths], options));
}

export default [{ set: "cricketx" }, { set: "fan", groups: "recording" }].flatMap((job) =>
  Object.entries({ train: 2, predict: 4 }).map(([call, target]) => ({
    name: `series ${call} ${job.set}`,
    job: () => ({ ...job, call }),
    command: inHebb,
    peers: [{ name: "sktime MiniRocket with ridge", time: inMiniRocket, target }],
  })),
);

// Two threads of hebb/worker beside one. Each time includes the trip of the rows to the worker.
import { init } from "../../../dist/worker/index.js";
import { flat } from "../../support/samples.js";
import { byChannel, takes } from "../../support/signals.js";
import { csv } from "../data.js";
import { hebb } from "../hebb.js";
import { bestAsync } from "../measure.js";

const table = (set, suite) => hebb.readTable(csv(set, suite), { label: "label" });

function recordings(count, length) {
  const list = takes(count, length);
  const rows = list.map((take) => byChannel(take).flatMap((channel) => channel.slice(0, length)));
  return {
    options: { series: true, shape: [3, length] },
    rows: { ...flat(rows), labels: list.map(({ activity }) => activity) },
  };
}

async function timeOn(threads, { options, rows, call }) {
  const worker = await init({ threads });
  try {
    const model = await worker.lvq(options);
    if (call === "predict") await model.train(rows);
    return await bestAsync(() => model[call](rows));
  } finally {
    worker.terminate();
  }
}

function row(name, target, job) {
  const peers = [{ name: "one thread", time: (work) => timeOn(1, work), target }];
  return { name: `two threads ${name}`, job, command: (work) => timeOn(2, work), peers };
}

export default [
  ...["segment", "hands", "usps_train"].map((set) =>
    row(`evaluate ${set}`, 1.6, () => ({ call: "evaluate", rows: table(set) })),
  ),
  row("series train cricketx", 1.6, () => ({
    call: "train",
    options: { series: true },
    rows: table("cricketx_train", "signals"),
  })),
  row("series train 1000 × 3 × 1000", 1.6, () => ({ call: "train", ...recordings(1000, 1000) })),
  row("series train 300 × 3 × 5000", 1.6, () => ({ call: "train", ...recordings(300, 5000) })),
  row("series predict 1000 × 3 × 1000", undefined, () => ({ call: "predict", ...recordings(1000, 1000) })),
];

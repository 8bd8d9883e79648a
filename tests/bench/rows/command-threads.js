// The command on two threads beside one, from its start to its exit.
import { logged, takes } from "../../support/signals.js";
import { csv, scratch } from "../data.js";
import { hebb, once, run, time, write } from "../process.js";
import { mixedText } from "../synthetic.js";
import { syntheticText } from "./command.js";

const TARGET = 1.6;

/** Writes a file of a table's rows so many times over, and returns its path. */
function repeated(name, times, makeText) {
  return write(name, () => {
    const text = makeText();
    const bodyAt = text.indexOf("\n") + 1;
    return text.slice(0, bodyAt) + text.slice(bodyAt).repeat(times);
  });
}

function samplesText(count, length) {
  const samples = logged(takes(count, length));
  const lines = samples.map(({ take, x, y, z, activity }) => [take, ...[x, y, z].map((v) => v.toFixed(3)), activity]);
  return ["take,x,y,z,class", ...lines.map((cells) => cells.join()), ""].join("\n");
}

const tables = {
  "800000×13": (times = 40) => repeated(`narrow-${times}.csv`, times, () => syntheticText(20000, 13, 3)),
  "40000×301": (times = 40) => repeated(`wide-${times}.csv`, times, () => syntheticText(1000, 301, 10)),
  "400000 mixed": (times = 40) => repeated(`mixed-${times}.csv`, times, () => mixedText(10000)),
  "1200000 samples": (times = 40) => repeated(`samples-${times}.csv`, times, () => samplesText(30, 985)),
};

const timeOn = (threads, { args }) => time(hebb(), [...args, "--threads", String(threads)]);

function row(name, target, args) {
  return {
    name: `two threads command ${name}`,
    job: () => ({ args: args() }),
    command: (job) => timeOn(2, job),
    peers: [{ name: "one thread", time: (job) => timeOn(1, job), target }],
  };
}

/** The model learns a fortieth of the rows that it answers. */
function answers(command, table, training, flags = []) {
  return row([command, ...flags, table].join(" "), TARGET, () => {
    const train = (file) => run(hebb(), ["train", ...training, tables[table](1), "--label", "class", "-o", file]);
    return [command, once(`${table} ${training.join(" ")}`, train), tables[table](), ...flags];
  });
}

const training = (kind, path, ...flags) => [
  "train",
  kind,
  path,
  "--label",
  "class",
  ...flags,
  "-o",
  scratch("threads"),
];

export default [
  answers("predict", "800000×13", ["lvq"]),
  answers("project", "800000×13", ["pca", "--components", "7"]),
  answers("predict", "40000×301", ["lvq"], ["--probabilities"]),
  answers("predict", "400000 mixed", ["lvq"], ["--copy", "id", "--json"]),
  answers("predict", "1200000 samples", ["lvq", "--window-size", "100", "--groups", "take"], ["--probabilities"]),
  row("train pca 800000×13", undefined, () => training("pca", tables["800000×13"]())),
  row("train series 1000 × 3 × 1000", TARGET, () => {
    const path = write("takes.csv", () => samplesText(1000, 985));
    return training("lvq", path, "--series", "--groups", "take");
  }),
  row("eval 10000 mixed", TARGET, () => ["eval", "lvq", tables["400000 mixed"](1), "--label", "class"]),
  row("eval usps_train", TARGET, () => {
    return ["eval", "lvq", write("usps_train.csv", () => csv("usps_train")), "--label", "label"];
  }),
];

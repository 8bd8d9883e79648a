// Times Hebb and its peers in one run. Each file in rows/ exports a list of
//   { name, job: () => job, peers: [{ name, time: (job) => milliseconds, target }] }
// where target is the least wanted ratio of the peer's time to Hebb's in Node.
// A row that times a whole process also has `command: (job) => milliseconds`.
// The argument is a regular expression that picks rows by name.
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { inNode, inWazero } from "./hebb.js";
import { Skip } from "./measure.js";

const WAZERO_TARGET = 0.4;

const figure = (value) => String(Number(value.toPrecision(3)));

function print(row, subject, peer, ...figures) {
  const cells = [row.padEnd(24), subject.padEnd(6), peer.padEnd(22), ...figures.map((cell) => cell.padStart(8))];
  console.log(`| ${cells.join(" | ")} |`);
}

function compare(row, subject, time, peer, peerTime, target) {
  const ratio = peerTime / time;
  const verdict = target === undefined ? ["", ""] : [String(target), ratio >= target ? "met" : "MISSED"];
  print(row, subject, peer, figure(time), figure(peerTime), figure(ratio), ...verdict);
}

const skipped = [];

async function unlessSkipped(what, work) {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Skip)) throw error;
    skipped.push(`Skipped ${what}: ${error.message}.`);
  }
}

async function run({ name, job: makeJob, peers, command }) {
  const job = { options: {}, ...makeJob() };
  const time = (command ?? inNode)(job);
  for (const peer of peers) {
    await unlessSkipped(`${peer.name} for ${name}`, async () => {
      compare(name, command ? "hebb" : "Node", time, peer.name, await peer.time(job), peer.target);
    });
  }
  if (!command) compare(name, "wazero", await inWazero(job), "Hebb in Node", time, WAZERO_TARGET);
}

const folder = new URL("rows/", import.meta.url);
const files = await Promise.all(readdirSync(folder).map((file) => import(new URL(file, folder))));
const all = files.flatMap((file) => file.default);
const rows = all.filter((row) => new RegExp(process.argv[2] ?? "").test(row.name));
if (rows.length === 0) throw new Error(`no row matches; the rows are: ${all.map((row) => row.name).join(", ")}`);

console.log(`${cpus()[0].model}, Node ${process.version}, one thread. A ratio above 1 means that Hebb is faster.\n`);
print("Work", "In", "Against", "Hebb ms", "Peer ms", "Ratio", "Target", "");
print(...Array(3).fill("---"), ...Array(5).fill("---:"));
for (const row of rows) await unlessSkipped(row.name, () => run(row));
console.log(["", ...skipped].join("\n"));

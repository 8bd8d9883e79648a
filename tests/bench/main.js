// Times Hebb and its peers in one run. Each file in rows/ exports a list of
//   { name, job: () => job, peers: [{ name, time: (job) => milliseconds, target }] }
// where target is the least wanted ratio of the peer's time to Hebb's in Node.
// A target may be a function of the peer's time. A peer with `job: (job) => job` in place of `time`
// is other work in Hebb, and is timed in each runtime.
// A row that is not a model's job, such as a whole process, has
// `command: (job) => milliseconds`. An `optional` row runs only when it is picked.
// A peer's `meanTarget` is the least wanted geometric mean of its ratios. Where its target is a function, only the
// rows for which that gives a number count. A row without peers shows only Hebb's times.
// A peer's `note: (job) => text` follows its name, once both have been timed.
// A `hosted` row also wants wazero to reach 0.4 of Node's speed.
// The argument is a regular expression that picks rows by name.
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { closeChromium, inChromium, inNode, inWazero } from "./hebb.js";
import { Skip } from "./measure.js";

const WAZERO_TARGET = 0.4;

const figure = (value) => (value === undefined ? "" : String(Number(value.toPrecision(3))));

const print = (...cells) => console.log(`| ${cells.join(" | ")} |`);

/** Names the interfaces that miss their target. */
function verdict(times, peerTimes, target, hosted) {
  const missed = ["Node", "Chromium"].filter((name) => (peerTimes[name] ?? peerTimes.Node) / times[name] < target);
  if (!("wazero" in times) && missed.length > 0) return "MISSED";
  if (hosted && times.Node / times.wazero < WAZERO_TARGET) missed.push("wazero");
  return missed.length > 0 ? `MISSED: ${missed.join(", ")}` : target === undefined ? "" : "met";
}

const skipped = [];
/** The ratios of each peer that has a meanTarget. */
const ratios = new Map();

function describeMean([{ name, meanTarget }, values]) {
  const mean = Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
  const outcome = mean >= meanTarget ? "met" : "MISSED";
  return `Geometric mean of ${values.length} ratios against ${name}: ${figure(mean)}, target ${meanTarget}, ${outcome}.`;
}

async function unlessSkipped(what, work) {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Skip)) throw error;
    skipped.push(`Skipped ${what}: ${error.message}.`);
  }
}

async function timePeer(peer, job) {
  if (!peer.job) return { Node: await peer.time(job) };
  const other = peer.job(job);
  return { Node: inNode(other), Chromium: (await inChromium(other)).warm };
}

async function run({ name, job: makeJob, peers, command, hosted }) {
  const job = { options: {}, ...makeJob() };
  const times = { Node: await (command ?? inNode)(job) };
  if (!command) {
    const { first, warm } = await inChromium(job);
    Object.assign(times, { Chromium: warm, first, wazero: await inWazero(job) });
  }
  const ours = [times.Node, times.Chromium, times.first, times.wazero].map(figure);
  if (peers.length === 0) print(name, ...ours, ...Array(5).fill(""));
  for (const peer of peers) {
    await unlessSkipped(`${peer.name} for ${name}`, async () => {
      const peerTimes = await timePeer(peer, job);
      const peerTime = peerTimes.Node;
      const target = typeof peer.target === "function" ? peer.target(peerTime) : peer.target;
      if (peer.meanTarget && (target !== undefined || peer.target === undefined)) {
        ratios.set(peer, [...(ratios.get(peer) ?? []), peerTime / times.Node]);
      }
      print(
        name,
        ...ours,
        peer.note ? `${peer.name}, ${peer.note(job)}` : peer.name,
        ...[peerTime, peerTime / times.Node, target].map(figure),
        verdict(times, peerTimes, target, hosted),
      );
    });
  }
}

const folder = new URL("rows/", import.meta.url);
const files = await Promise.all(readdirSync(folder).map((file) => import(new URL(file, folder))));
const all = files.flatMap((file) => file.default);
const rows = all.filter((row) => (process.argv[2] ? new RegExp(process.argv[2]).test(row.name) : !row.optional));
if (rows.length === 0) throw new Error(`no row matches; the rows are: ${all.map((row) => row.name).join(", ")}`);

console.log(
  `${cpus()[0].model}, Node ${process.version}, one thread unless a row says otherwise. A ratio above 1 means that Hebb is faster.\n`,
);
print("Work", "Hebb ms", "Chromium", "first call", "wazero", "Against", "Peer ms", "Ratio", "Target", "");
print("---", ...Array(4).fill("---:"), "---", ...Array(3).fill("---:"), "---");
for (const row of rows) await unlessSkipped(row.name, () => run(row));
await closeChromium();
console.log(["", ...[...ratios].map(describeMean), ...skipped].join("\n"));

// Prints a table of long runs, and fails if memory or a model file grows, or if time outruns the rows.
// The argument is a regular expression that picks runs by name, such as "lvq step.*wazero".
import { fileGrowth, FLAT_FILE_BYTES, FLAT_MIB, growth, runtimes } from "./soak.js";

const MOST_TIME = 12;
const FIT_ROWS = 20_000;

const jobs = [
  { work: "step", kind: "pca", count: 10_000_000 },
  { work: "step", kind: "lvq", count: 10_000_000 },
  { work: "rounds", kind: "pca", count: 10_000 },
  { work: "rounds", kind: "lvq", count: 10_000 },
  // The heap takes up to ten large fits to settle.
  { work: "train", kind: "pca", count: 10 * FIT_ROWS, parts: 20 },
  { work: "train", kind: "lvq", count: 10 * FIT_ROWS, parts: 20 },
];

const times = (parts) => parts.map((part) => part.ms);
const sum = (values) => values.reduce((a, b) => a + b);

/** The time of a job over that of a tenth of it. */
async function timeRatio(run, job, parts) {
  if (job.work !== "train") return sum(times(parts)) / parts[0].ms;
  return Math.min(...times(parts)) / Math.min(...times(await run({ ...job, count: FIT_ROWS })));
}

const print = (...cells) => console.log(`| ${cells.map((cell, i) => cell.padEnd(i ? 10 : 20)).join(" | ")} |`);

print("Work", "In", "Seconds", "MiB", "MiB gained", "Time × 10", "File bytes", "Gained", "");
print(...Array(9).fill("---"));
for (const job of jobs) {
  for (const [name, run] of Object.entries(runtimes)) {
    const title = `${job.kind} ${job.work} ${job.count}`;
    if (!new RegExp(process.argv[2] ?? "").test(`${title} ${name}`)) continue;
    const parts = await run(job);
    const [gained, ratio] = [growth(parts), await timeRatio(run, job, parts)];
    const figures = [sum(times(parts)) / 1000, parts.at(-1).bytes / 2 ** 20, gained, ratio];
    const file = job.work === "step" ? [parts.at(-1).fileBytes, fileGrowth(parts)].map(String) : ["", ""];
    const met = gained <= FLAT_MIB && fileGrowth(parts) <= FLAT_FILE_BYTES && ratio <= MOST_TIME;
    print(title, name, ...figures.map((x) => x.toFixed(1)), ...file, met ? "met" : "MISSED");
    if (!met) process.exitCode = 1;
  }
}

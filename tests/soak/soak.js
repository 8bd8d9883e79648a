// A job is { work, kind, count }, where work is one of
//   step    count calls of step on one row
//   rounds  count rounds of create, train and dispose
//   train   a fit of count rows, in every part
// Each runtime does it in a process of its own, in equal parts, and answers with a { ms, bytes, fileBytes }
// for each: the processor time that the part took, the resident memory after it, and the size of a stream's model file.
import { exchange } from "../support/exchange.js";

const shape = { parts: 10, cols: 12, classes: ["a", "b", "c"] };

/** A stream goes round many different rows, so that a model which keeps each new one would show it. */
const STREAM_ROWS = 120_000;
const ROUND_ROWS = 120;

const complete = (job) => ({ ...shape, rows: job.work === "step" ? STREAM_ROWS : ROUND_ROWS, ...job });

export const runtimes = {
  Node: (job) => exchange(process.execPath, ["--expose-gc", "tests/soak/node.js"], complete(job)),
  wazero: (job) => exchange("go", ["run", "./tests/soak/wazero"], complete(job)),
};

/** The module's heap grows 4 MiB at a time, and may take its last such step late. A leak takes more than one. */
export const FLAT_MIB = 7;

/** MiB gained from the least of the three parts before half-way to the least of the last three. */
export function growth(parts) {
  const least = (some) => Math.min(...some.map((part) => part.bytes));
  return (least(parts.slice(-3)) - least(parts.slice(0, parts.length / 2).slice(-3))) / 2 ** 20;
}

/** The file's header spells out a few numbers, whose digits may vary. */
export const FLAT_FILE_BYTES = 64;

/** The bytes by which the largest file of the second half passes the largest of the first. */
export function fileGrowth(parts) {
  const largest = (some) => Math.max(...some.map((part) => part.fileBytes));
  return largest(parts.slice(parts.length / 2)) - largest(parts.slice(0, parts.length / 2));
}

// A job is { work, kind, count }, where work is one of
//   step    count calls of step on one row
//   rounds  count rounds of create, train and dispose
//   train   a fit of count rows, in every part
// Each runtime does it in a process of its own, in equal parts, and answers with a { ms, bytes }
// for each: the processor time that the part took, and the resident memory after it.
import { exchange } from "../support/exchange.js";

const shape = { parts: 10, cols: 12, rows: 120, classes: ["a", "b", "c"] };

export const runtimes = {
  Node: (job) => exchange(process.execPath, ["--expose-gc", "tests/soak/node.js"], { ...shape, ...job }),
  wazero: (job) => exchange("go", ["run", "./tests/soak/wazero"], { ...shape, ...job }),
};

/** The module's heap grows 4 MiB at a time, and may take its last such step late. A leak takes more than one. */
export const FLAT_MIB = 7;

/** MiB gained from the least of the three parts before half-way to the least of the last three. */
export function growth(parts) {
  const least = (some) => Math.min(...some.map((part) => part.bytes));
  return (least(parts.slice(-3)) - least(parts.slice(0, parts.length / 2).slice(-3))) / 2 ** 20;
}

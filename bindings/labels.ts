import { describe, HebbError } from "./errors.js";
import type { Label } from "./types.js";
import { asList } from "./values.js";

/**
 * Labels as the module takes them: the distinct ones, and an index into those for each row, or −1 for none. Targets
 * that are all numbers have no classes, and stand for themselves.
 */
export interface Coded {
  classes?: Label[];
  codes: Int32Array | Float64Array;
}

/** A boolean is its word, as in a file. A BigInt that a number would round stays, and is refused. */
export function plainLabel(label: unknown): unknown {
  if (typeof label === "boolean") return String(label);
  return typeof label === "bigint" && Number.isSafeInteger(Number(label)) ? Number(label) : label;
}

/** Only the rows of a table may lack a label. */
export function encodeLabels(labels: unknown, rows: number, table: boolean, numeric: boolean): Coded {
  const list = asList(labels) ?? [labels];
  if (list.length !== rows) throw new HebbError("label", `there are ${list.length} labels for ${rows} rows`);
  if (numeric) {
    const codes = new Float64Array(rows);
    let i = 0;
    for (let target; i < rows && typeof (target = list[i] ?? NaN) === "number"; i++) codes[i] = target;
    if (i === rows) return { codes };
  }
  const seen = new Map<unknown, number>();
  const codes = new Int32Array(rows);
  for (let i = 0; i < rows; i++) {
    const label = plainLabel(list[i]);
    let code = seen.get(label);
    if (code === undefined) {
      if (table && [null, undefined, NaN, ""].includes(label as null)) {
        code = -1;
      } else if (typeof label === "string" || Number.isFinite(label)) {
        code = seen.size;
        seen.set(label, code);
      } else {
        throw new HebbError(
          "label",
          `the label of row ${i + 1} is ${describe(label)}, not a string or a finite number`,
        );
      }
    }
    codes[i] = code;
  }
  return { classes: [...seen.keys()] as Label[], codes };
}

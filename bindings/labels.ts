import { describe, HebbError } from "./errors.js";
import type { Label } from "./types.js";
import { isList } from "./values.js";

/** Labels as the module takes them: the distinct ones, and an index into those for each row. */
export interface Coded {
  classes: Label[];
  codes: Int32Array;
}

export function encodeLabels(labels: unknown, rows: number): Coded {
  const list = isList(labels) ? labels : [labels];
  if (list.length !== rows) throw new HebbError("label", `there are ${list.length} labels for ${rows} rows`);
  const seen = new Map<unknown, number>();
  const codes = new Int32Array(rows);
  for (let i = 0; i < rows; i++) {
    const label = list[i];
    let code = seen.get(label);
    if (code === undefined) {
      if (typeof label !== "string" && !Number.isFinite(label)) {
        throw new HebbError(
          "label",
          `the label of row ${i + 1} is ${describe(label)}, not a string or a finite number`,
        );
      }
      code = seen.size;
      seen.set(label, code);
    }
    codes[i] = code;
  }
  return { classes: [...seen.keys()] as Label[], codes };
}

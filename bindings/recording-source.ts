/** Recordings that have an array for each channel, or differ in length, as a source. */
import { HebbError } from "./errors.js";
import { copyRow, fromRows } from "./row-source.js";
import type { Source } from "./source.js";
import type { Fields, Row } from "./types.js";
import { isList } from "./values.js";

/** Whether rows have an array for each channel, or differ in length. */
export function isUneven(list: readonly unknown[]): boolean {
  const first = list[0];
  return isList(first) && (isList(first[0]) || list.some((row) => isList(row) && row.length !== first.length));
}

/** Cuts a row into so many parts, of which the last may be shorter. */
function divide(row: Row, parts: number): unknown[] {
  const length = Math.ceil(row.length / parts);
  return Array.from({ length: parts }, (_, k) => row.slice(k * length, (k + 1) * length));
}

/** Pads every channel with NaN to the length of the longest. A flat row holds `inFlatRow` channels. */
export function fromRecordings(list: readonly unknown[], fields: Fields, inFlatRow: number): Source {
  const first = list[0] as ArrayLike<unknown>;
  const nested = isList(first[0]);
  const channels = nested ? first.length : inFlatRow;
  const parts = [...list].flatMap((row, i) => {
    const split = isList(row) ? (nested ? Array.from(row) : divide(row as Row, channels)) : [];
    const isChannel = (part: unknown): part is Row => isList(part) && part.length === (split[0] as Row).length;
    if (split.length === channels && split.every(isChannel)) return split;
    throw new HebbError("shape", `row ${i + 1} is not a recording of ${channels} equally long channels`);
  });
  const longest = parts.reduce((most, { length }) => Math.max(most, length), 0);
  return {
    ...fromRows(parts, fields, false),
    rows: list.length,
    cols: channels * longest,
    declared: { channels },
    copy(target, at, from, to) {
      target.fill(NaN, at, at + (to - from) * channels * longest);
      for (let k = from * channels; k < to * channels; k++, at += longest) {
        copyRow(target, at, parts[k] as Row, Math.floor(k / channels));
      }
      return true;
    },
  };
}

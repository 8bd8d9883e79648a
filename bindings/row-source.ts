/** One row, or an array of rows, as a source. */
import { FLOAT64, TABLE } from "./abi.js";
import type { Engine } from "./engine.js";
import { describe, HebbError, notNumber } from "./errors.js";
import { RecordSource } from "./record-source.js";
import { columnRecords } from "./records.js";
import type { Source } from "./source.js";
import type { Fields, Floats, Row } from "./types.js";
import { isList, isNumeric } from "./values.js";

/** Puts a single row in the input area, with room for a label, and returns its flags. Allocates nothing. */
export function putRow(engine: Engine, row: Row): number {
  const address = engine.reserve(8 * row.length + 8);
  if (row instanceof Float32Array) {
    const { f32 } = engine;
    if (row.length > 8) f32.set(row, address >>> 2);
    else for (let j = 0; j < row.length; j++) f32[(address >>> 2) + j] = row[j] as number; // spares a call
    return 0;
  }
  copyRow(engine.f64, address >>> 3, row, 0);
  return FLOAT64;
}

/** Copies a row to `target[at]`. `index` is its place in the batch, for the message if a value is not a number. */
export function copyRow(target: Floats, at: number, row: ArrayLike<unknown>, index: number): void {
  if (isNumeric(row)) {
    target.set(row, at);
    return;
  }
  const cols = row.length;
  let j = 0;
  // Four at a time, since the loop's own checks cost as much as a copy.
  for (; j + 4 <= cols; j += 4) {
    const a = row[j];
    const b = row[j + 1];
    const c = row[j + 2];
    const d = row[j + 3];
    if (typeof a !== "number" || typeof b !== "number" || typeof c !== "number" || typeof d !== "number") break;
    target[at + j] = a;
    target[at + j + 1] = b;
    target[at + j + 2] = c;
    target[at + j + 3] = d;
  }
  for (; j < cols; j++) {
    const value = row[j];
    if (typeof value !== "number") throw notNumber(value, index, j);
    target[at + j] = value;
  }
}

/** Arrays that may hold words are a table. They keep their form, and their columns need no names. */
export function withCategories(source: Source, cell: (row: number, column: number) => unknown): Source {
  const { rows, cols, form, columns, labels, notes } = source;
  const records = columnRecords(
    rows,
    Array.from({ length: cols }, (_, j) => [String(j + 1), (i) => cell(i, j)]),
  );
  return Object.assign(new RecordSource(records, {}), { form, columns, labels, notes });
}

/** Arrays have no field for `label` to name. To pass over it would leave the labels among the values. */
export function namesOfColumns({ label, columns }: Fields, rows: number): readonly string[] | undefined {
  if (label === undefined || rows === 0) return columns;
  throw new HebbError(
    "option",
    "label names a field of objects: for CSV give it to readTable, and for arrays pass labels",
  );
}

export function fromRows(list: readonly unknown[], fields: Fields, mixed: boolean): Source {
  const cols = isList(list[0]) ? list[0].length : 0;
  const rowAt = (i: number): ArrayLike<unknown> => {
    const row = list[i];
    if (!isList(row)) throw new HebbError("shape", `row ${i + 1} is ${describe(row)}, not an array of numbers`);
    if (row.length !== cols)
      throw new HebbError("shape", `row ${i + 1} has ${row.length} values, but row 1 has ${cols}`);
    return row;
  };
  const source: Source = {
    form: ArrayBuffer.isView(list[0]) ? "typed" : "plain",
    single: false,
    rows: list.length,
    cols,
    flags: (list.every((row) => row instanceof Float32Array) ? 0 : FLOAT64) | (mixed ? TABLE : 0),
    columns: namesOfColumns(fields, list.length) ?? null,
    labels: null,
    declared: {},
    copy(target, at, from, to) {
      for (let i = from; i < to; i++, at += cols) copyRow(target, at, rowAt(i), i);
      return true;
    },
  };
  return mixed && source.flags & FLOAT64 ? withCategories(source, (i, j) => rowAt(i)[j]) : source;
}

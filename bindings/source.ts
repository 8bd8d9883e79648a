/** Recognises the forms of input, and copies their values straight into the module. */
import { FLOAT64, TABLE } from "./abi.js";
import type { Engine } from "./engine.js";
import { describe, HebbError, notNumber } from "./errors.js";
import { frameRecords, fromRecords, isDataFrame, itemRecords, type KnownColumns } from "./records.js";
import type { Fields, Floats, Row, Table, TypedArray } from "./types.js";
import { isItem, isList, type Item } from "./values.js";

/** How rows arrived, and so how answers leave: as plain arrays, as typed arrays or as one matrix. */
export type Form = "plain" | "typed" | "flat";

/** Rows in any form, ready to be sent in pieces. */
export interface Source {
  form: Form;
  /** The caller gave a row, not a batch of one. */
  single: boolean;
  rows: number;
  cols: number;
  flags: number;
  columns: readonly string[] | null;
  /** The labels that came with the rows, if any. */
  labels: unknown;
  /** What was left out or assumed, once the rows have been copied. */
  notes?: () => string[];
  /** Copies rows `from` to `to` − 1 into `target`, starting at index `at`. */
  copy: (target: Floats, at: number, from: number, to: number) => void;
}

function isNumeric(list: ArrayLike<unknown>): list is TypedArray {
  return ArrayBuffer.isView(list) && typeof list[0] === "number";
}

/** Reports whether the input is one row of values. Whether they are numbers is checked as they are copied. */
export function isRow(input: unknown): input is Row {
  if (!Array.isArray(input)) return input instanceof Float32Array || isList(input);
  return input.length > 0 && (typeof input[0] !== "object" || input[0] === null);
}

/** Puts a single row in the input area, with room for a label, and returns its flags. Allocates nothing. */
export function putRow(engine: Engine, row: Row): number {
  const address = engine.reserve(8 * row.length + 4);
  if (row instanceof Float32Array) {
    const { f32 } = engine;
    if (row.length > 8) f32.set(row, address >>> 2);
    else for (let j = 0; j < row.length; j++) f32[(address >>> 2) + j] = row[j] as number; // spares a call
    return 0;
  }
  copyRow(engine.f64, address >>> 3, row, 0);
  return FLOAT64;
}

/** Describes any input. */
export function toSource(input: unknown, fields: Fields, known: KnownColumns): Source {
  if (isRow(input)) return { ...fromRows([input], fields), single: true };
  if (Array.isArray(input))
    return isItem(input[0]) ? fromRecords(itemRecords(input), fields, known) : fromRows(input, fields);
  if (isDataFrame(input)) return fromRecords(frameRecords(input), fields, known);
  if (!isItem(input)) {
    throw new HebbError(
      "input",
      `the data must be a row, an array of rows or { data, rows, cols }, not ${describe(input)}`,
    );
  }
  return isList(input.data)
    ? fromMatrix(input, input.data, fields)
    : { ...fromRecords(itemRecords([input]), fields, known), single: true };
}

function copyRow(target: Floats, at: number, row: ArrayLike<unknown>, index: number): void {
  if (isNumeric(row)) {
    target.set(row, at);
    return;
  }
  const cols = row.length;
  let j = 0;
  // Four at a time, since the loop's own checks cost as much as a copy.
  for (; j + 4 <= cols; j += 4) {
    const a = row[j],
      b = row[j + 1],
      c = row[j + 2],
      d = row[j + 3];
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

/** Arrays have no field for `label` to name. To pass over it would leave the labels among the values. */
function namesOfColumns({ label, columns }: Fields, rows: number): readonly string[] | undefined {
  if (label === undefined || rows === 0) return columns;
  throw new HebbError(
    "option",
    "label names a field of objects: for CSV give it to readTable, and for arrays pass labels",
  );
}

function fromRows(list: readonly unknown[], fields: Fields): Source {
  const cols = isList(list[0]) ? list[0].length : 0;
  return {
    form: ArrayBuffer.isView(list[0]) ? "typed" : "plain",
    single: false,
    rows: list.length,
    cols,
    flags: list.every((row) => row instanceof Float32Array) ? 0 : FLOAT64,
    columns: namesOfColumns(fields, list.length) ?? null,
    labels: null,
    copy(target, at, from, to) {
      for (let i = from; i < to; i++, at += cols) {
        const row = list[i];
        if (!isList(row)) throw new HebbError("shape", `row ${i + 1} is ${describe(row)}, not an array of numbers`);
        if (row.length !== cols) {
          throw new HebbError("shape", `row ${i + 1} has ${row.length} values, but row 1 has ${cols}`);
        }
        copyRow(target, at, row, i);
      }
    },
  };
}

function count(matrix: Item, name: "rows" | "cols"): number {
  const value = matrix[name];
  if (typeof value === "number" && Number.isInteger(value) && value >= 0 && value < 2 ** 31) return value;
  throw new HebbError("shape", `${name} in { data, rows, cols } must be a count, not ${describe(value)}`);
}

function fromMatrix(matrix: Item & Partial<Pick<Table, "columns">>, data: ArrayLike<unknown>, fields: Fields): Source {
  const rows = count(matrix, "rows");
  const cols = count(matrix, "cols");
  if (data.length !== rows * cols) {
    throw new HebbError("shape", `the data has ${data.length} values, which is not ${rows} rows of ${cols}`);
  }
  return {
    form: "flat",
    single: false,
    rows,
    cols,
    // A table is known by its notes, which survive a copy or a trip to a worker.
    flags: (data instanceof Float32Array ? 0 : FLOAT64) | (Array.isArray(matrix.notes) ? TABLE : 0),
    columns: namesOfColumns(fields, rows) ?? matrix.columns ?? null,
    labels: matrix.labels,
    copy(target, at, from, to) {
      if (isNumeric(data)) {
        target.set(data.subarray(from * cols, to * cols), at);
        return;
      }
      for (let k = from * cols; k < to * cols; k++) {
        const value = data[k];
        if (typeof value !== "number") throw notNumber(value, Math.floor(k / cols), k % cols);
        target[at++] = value;
      }
    },
  };
}

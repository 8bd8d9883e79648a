/** Recognises the forms of input, and copies their values straight into the module. */
import { FLOAT64, TABLE } from "./abi.js";
import type { Engine } from "./engine.js";
import { describe, HebbError } from "./errors.js";
import type { Fields, Row, Table, TypedArray } from "./types.js";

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
  /** Copies rows `from` to `to` − 1 into `target`, starting at index `at`. */
  copy: (target: Float32Array | Float64Array, at: number, from: number, to: number) => void;
}

type Item = Record<string, unknown>;

export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

function isNumeric(list: ArrayLike<unknown>): list is TypedArray {
  return ArrayBuffer.isView(list) && typeof list[0] === "number";
}

export function isItem(value: unknown): value is Item {
  return typeof value === "object" && value !== null && !isList(value);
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
    engine.f32.set(row, address >>> 2);
    return 0;
  }
  copyRow(engine.f64, address >>> 3, row, 0);
  return FLOAT64;
}

/** Describes any input. `known` are the columns to take from objects when the caller names none. */
export function toSource(input: unknown, fields: Fields, known: readonly string[] | null): Source {
  if (isRow(input)) return { ...fromRows([input], fields), single: true };
  if (Array.isArray(input)) return isItem(input[0]) ? fromItems(input, fields, known) : fromRows(input, fields);
  if (!isItem(input)) {
    throw new HebbError(
      "input",
      `the data must be a row, an array of rows or { data, rows, cols }, not ${describe(input)}`,
    );
  }
  return isList(input.data)
    ? fromMatrix(input, input.data, fields)
    : { ...fromItems([input], fields, known), single: true };
}

function notNumber(value: unknown, row: number, column: number | string): HebbError {
  const name = typeof column === "string" ? JSON.stringify(column) : column + 1;
  return new HebbError("input", `row ${row + 1}, column ${name} is ${describe(value)}, not a number`);
}

function copyRow(target: Float32Array | Float64Array, at: number, row: ArrayLike<unknown>, index: number): void {
  if (isNumeric(row)) {
    target.set(row, at);
    return;
  }
  for (let j = 0, cols = row.length; j < cols; j++) {
    const value = row[j];
    if (typeof value !== "number") throw notNumber(value, index, j);
    target[at + j] = value;
  }
}

function fromRows(list: readonly unknown[], fields: Fields): Source {
  const cols = isList(list[0]) ? list[0].length : 0;
  return {
    form: ArrayBuffer.isView(list[0]) ? "typed" : "plain",
    single: false,
    rows: list.length,
    cols,
    flags: list.every((row) => row instanceof Float32Array) ? 0 : FLOAT64,
    columns: fields.columns ?? null,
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
    columns: fields.columns ?? matrix.columns ?? null,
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

function itemAt(list: readonly unknown[], index: number): Item {
  const item = list[index];
  if (isItem(item)) return item;
  throw new HebbError("shape", `row ${index + 1} is ${describe(item)}, but row 1 is an object`);
}

/** Every field but the label. A field that only a later row has is an error, not a dropped column. */
function allColumns(list: readonly unknown[], label: string | undefined): string[] {
  const first = itemAt(list, 0);
  const names = Object.keys(first);
  for (let i = 1; i < list.length; i++) {
    const keys = Object.keys(itemAt(list, i));
    const extra = keys.length > names.length ? keys.find((key) => !(key in first)) : undefined;
    if (extra !== undefined) {
      throw new HebbError("shape", `row ${i + 1} has the column ${JSON.stringify(extra)}, but row 1 does not`);
    }
  }
  return names.filter((name) => name !== label);
}

function fromItems(list: readonly unknown[], fields: Fields, known: readonly string[] | null): Source {
  const { label } = fields;
  const columns = fields.columns ?? known ?? allColumns(list, label);
  return {
    form: "plain",
    single: false,
    rows: list.length,
    cols: columns.length,
    flags: FLOAT64,
    columns,
    labels: label === undefined ? null : Array.from(list, (_, i) => itemAt(list, i)[label]),
    copy(target, at, from, to) {
      for (let i = from; i < to; i++) {
        const item = itemAt(list, i);
        for (const name of columns) {
          const value = item[name];
          if (typeof value === "number") target[at++] = value;
          else if (name in item) throw notNumber(value, i, name);
          else throw new HebbError("shape", `row ${i + 1} has no column ${JSON.stringify(name)}`);
        }
      }
    },
  };
}

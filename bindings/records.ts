/** Rows with named fields: arrays of objects, and the tables of Apache Arrow and Arquero. */
import { FLOAT64, TABLE } from "./abi.js";
import { HebbError, describe, notNumber } from "./errors.js";
import type { Source } from "./source.js";
import type { ArqueroTable, ArrowTable, DataFrame, Fields, Floats } from "./types.js";
import { isItem, type Item } from "./values.js";

type Cells = (row: number) => unknown;

/** Copies a row to `target[at]`, or returns false if the row needs a closer look. */
type QuickCopy = (row: number, target: Floats, at: number) => boolean;

export interface Records {
  rows: number;
  names: readonly string[];
  column: (name: string) => Cells;
  /** Throws if the row has a field that `names` lacks. */
  checkRow?: (row: number) => void;
  quickCopy?: (wanted: readonly string[]) => QuickCopy | undefined;
}

export function isDataFrame(input: unknown): input is DataFrame {
  return isItem(input) && (typeof input.getChild === "function" || typeof input.columnNames === "function");
}

function arrowRecords(table: ArrowTable): Records {
  return {
    rows: table.numRows,
    names: table.schema.fields.map(({ name }) => name),
    column(name) {
      const vector = table.getChild(name as never);
      return (row) => vector?.get(row);
    },
  };
}

function arqueroRecords(table: ArqueroTable): Records {
  return {
    rows: table.numRows(),
    names: table.columnNames(),
    column(name) {
      // Unlike the stored column, `array` follows the table's filter and order.
      let values: ArrayLike<unknown> | undefined;
      return (row) => (values ??= table.array(name))[row];
    },
  };
}

export function frameRecords(table: DataFrame): Records {
  const records = "getChild" in table ? arrowRecords(table) : arqueroRecords(table);
  const names = new Set(records.names);
  if (names.size < records.names.length) {
    const repeated = records.names.find((name) => !names.delete(name));
    throw new HebbError("shape", `the table has two columns named ${JSON.stringify(repeated)}`);
  }
  return {
    ...records,
    column(name) {
      if (!names.has(name)) throw new HebbError("shape", `the table has no column ${JSON.stringify(name)}`);
      return records.column(name);
    },
  };
}

/**
 * Copies an object that has just these names in this order, and numbers in those that have a place.
 * Walking its own order is two or three times as fast as looking up each name.
 */
function copyInOrder(item: Item, names: string[], places: Int32Array, target: Floats, start: number): boolean {
  let j = 0;
  for (const name in item) {
    if (j === names.length || name !== names[j]) return false;
    const value = item[name];
    const place = places[j++] as number;
    if (place < 0) continue;
    if (typeof value !== "number" || Number.isNaN(value)) return false;
    target[start + place] = value;
  }
  return j === names.length;
}

export function itemRecords(list: readonly unknown[]): Records {
  const at = (row: number): Item => {
    const item = list[row];
    if (isItem(item)) return item;
    throw new HebbError("shape", `row ${row + 1} is ${describe(item)}, but row 1 is an object`);
  };
  const first = at(0);
  const names = Object.keys(first);
  return {
    rows: list.length,
    names,
    column: (name) => (row) => {
      const item = at(row);
      const value = item[name];
      if (value !== undefined || name in item) return value;
      throw new HebbError("shape", `row ${row + 1} has no column ${JSON.stringify(name)}`);
    },
    checkRow(row) {
      const keys = Object.keys(at(row));
      const extra = keys.length > names.length ? keys.find((key) => !(key in first)) : undefined;
      if (extra === undefined) return;
      throw new HebbError("shape", `row ${row + 1} has the column ${JSON.stringify(extra)}, but row 1 does not`);
    },
    quickCopy(wanted) {
      const placeOf = new Map(wanted.map((name, place) => [name, place]));
      const places = Int32Array.from(names, (name) => placeOf.get(name) ?? -1);
      const found = places.filter((place) => place >= 0).length;
      // It walks every field, which pays only if most are wanted.
      if (found < Math.max(wanted.length, names.length / 2)) return undefined;
      return (row, target, start) => copyInOrder(at(row), names, places, target, start);
    },
  };
}

/** One number keeps a column, even one in a string, so that what is wrong with it is an error and not a loss. */
function hasNumbers(cells: Cells, rows: number): boolean {
  for (let i = 0; i < rows; i++) {
    const value = cells(i);
    if (typeof value === "number" || typeof value === "bigint") return true;
    if (typeof value === "string" && /^\s*[-+]?[\d.,]*\d(e[-+]?\d+)?\s*$/i.test(value)) return true;
  }
  return rows === 0;
}

/** The columns to learn from when nobody names them, and a note on each of the others. */
function chooseColumns(records: Records, label: string | undefined, notes: string[]): string[] {
  const columns = records.names.filter((name) => {
    if (name === label) return false;
    if (hasNumbers(records.column(name), records.rows)) return true;
    notes.push(`left out the column ${JSON.stringify(name)}, which holds no numbers`);
    return false;
  });
  if (columns.length === 0) throw new HebbError("input", "no column holds numbers to learn from");
  return columns;
}

/** Columns of 64-bit integers give BigInts. One that a number would round stays, and is refused. */
function plainLabel(label: unknown): unknown {
  return typeof label === "bigint" && Number.isSafeInteger(Number(label)) ? Number(label) : label;
}

function labelsOf(records: Records, label: string): unknown[] {
  if (!records.names.includes(label)) {
    throw new HebbError("label", `row 1 has no column ${JSON.stringify(label)} to take the label from`);
  }
  const cells = records.column(label);
  return Array.from({ length: records.rows }, (_, i) => plainLabel(cells(i)));
}

/** Gives the columns to take from objects when the caller names none. Asking a model costs more than a small batch. */
export type KnownColumns = (() => readonly string[] | null) | null;

export function fromRecords(records: Records, { label, columns }: Fields, known: KnownColumns): Source {
  const notes: string[] = [];
  const labels = label === undefined ? null : labelsOf(records, label);
  const wanted = columns ?? known?.();
  const checkRow = wanted ? undefined : records.checkRow;
  const names = wanted ?? chooseColumns(records, label, notes);
  const cells = names.map(records.column);
  const quickCopy = records.quickCopy?.(names);
  let gaps = 0;
  return {
    form: "plain",
    single: false,
    rows: records.rows,
    cols: names.length,
    flags: FLOAT64 | TABLE,
    columns: names,
    labels,
    notes: () => (gaps > 0 ? [...notes, `empty cells, which count as their column's mean: ${gaps}`] : notes),
    copy(target, at, from, to) {
      for (let i = from; i < to; i++, at += cells.length) {
        if (quickCopy?.(i, target, at)) continue;
        checkRow?.(i);
        for (let j = 0; j < cells.length; j++) {
          const value = (cells[j] as Cells)(i) ?? NaN;
          if (typeof value !== "number" && typeof value !== "bigint") throw notNumber(value, i, names[j] as string);
          if (Number.isNaN(value)) gaps++;
          target[at + j] = Number(value);
        }
      }
    },
  };
}

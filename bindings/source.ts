/** Recognises the forms of input, and copies their values straight into the module. */
import { FLOAT64, LATEST, TABLE } from "./abi.js";
import type { Engine } from "./engine.js";
import { describe, HebbError, notNumber } from "./errors.js";
import { plainGroups } from "./groups.js";
import { RecordSource } from "./record-source.js";
import { columnRecords, frameRecords, isDataFrame, itemRecords, type Records } from "./records.js";
import type { Fields, Floats, Note, Row, Table, TextColumns, TypedArray } from "./types.js";
import { isItem, isList, type Item } from "./values.js";

/** How rows arrived, and so how answers leave: as plain arrays, as typed arrays or as one matrix. */
export type Form = "plain" | "typed" | "flat";

/** The settings that overrule how the module would treat some columns. */
export const SELECTION = ["ignore", "keep", "categorical"] as const;

/** In the place of rows, it asks a stream about the samples that it already has. */
export const LATEST_WINDOW = Symbol();

/** What the module is told of the columns, beside their names. */
export interface Declared extends Partial<Record<(typeof SELECTION)[number], string[]>> {
  /** For each column that is not all numbers, the words that its values index. */
  words?: (string[] | null)[];
  /** The columns of dates, from 0. */
  dates?: number[];
  /** The number of channels in a row that is a recording. */
  channels?: number;
}

/** What a trained model expects of its rows. */
export interface Layout {
  /** Null if they have no names, or if they are the samples of a recording, whose number may vary. */
  columns: readonly string[] | null;
  hasCategories: boolean;
  /** The columns that tell where a signal breaks: its groups and its clock. */
  markers: readonly string[];
}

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
  /** A column's name, or an array with one value a row. */
  groups?: unknown;
  declared: Declared;
  /** The notes of the reader that the rows came from. */
  notes?: Note[];
  /** Does a bounded piece of the reading that must come before `copy`, and returns true once none is left. */
  prepare?: () => boolean;
  /**
   * Copies rows `from` to `to` − 1 into `target`, starting at index `at`. It returns false if it finds that it has
   * described the columns wrongly. The caller then prepares it again, and starts from the first row.
   */
  copy: (target: Floats, at: number, from: number, to: number) => boolean;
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

/**
 * Describes any input. `layout` is that of the model which is to answer or to learn on, if it is trained, and `channels`
 * is 0 unless that model takes recordings. It is then the number of channels in a flat one.
 */
export function toSource(input: unknown, given: Fields, layout: Layout | null, channels = 0): Source {
  // The module takes the groups from their column, so that must be sent whatever the settings leave out.
  const fields = { ...given, ignore: given.ignore?.filter((name) => name !== given.groups) };
  const source = recognise(input, fields, layout, channels);
  source.groups = plainGroups(fields.groups);
  // A trained model has made its choice of columns.
  if (!layout) select(source, fields);
  return source;
}

function select({ declared }: Source, fields: Fields): void {
  for (const name of SELECTION) {
    const picked = fields[name];
    if (picked?.length) declared[name] = [...(declared[name] ?? []), ...picked.map(String)];
  }
}

function recognise(input: unknown, fields: Fields, layout: Layout | null, channels: number): Source {
  if (input === LATEST_WINDOW) return { ...fromRows([], fields, false), single: true, flags: FLOAT64 | LATEST };
  // Arrays hold only numbers, unless categories are expected.
  const mixed = layout ? layout.hasCategories : Boolean(fields.categorical?.length);
  if (isRow(input)) return Object.assign(fromRows([input], fields, mixed), { single: true });
  if (Array.isArray(input)) {
    if (isItem(input[0])) return fromRecords(itemRecords(input), fields, layout);
    return channels && isUneven(input) ? fromRecordings(input, fields, channels) : fromRows(input, fields, mixed);
  }
  if (isDataFrame(input)) return fromRecords(frameRecords(input), fields, layout);
  if (!isItem(input)) {
    throw new HebbError(
      "input",
      `the data must be a row, an array of rows or { data, rows, cols }, not ${describe(input)}`,
    );
  }
  return isList(input.data)
    ? fromMatrix(input, input.data, fields, mixed)
    : Object.assign(fromRecords(itemRecords([input]), fields, layout), { single: true });
}

function fromRecords(records: Records, fields: Fields, layout: Layout | null): Source {
  const { columns, ignore } = fields;
  const lacking = columns?.find((name) => !records.has(name));
  if (lacking !== undefined) throw new HebbError("shape", `the rows have no column ${JSON.stringify(lacking)}`);
  // Fields that a model does not use need no reading. If one seems to be missing, the module looks among them all.
  const used = columns ?? (layout?.columns?.every(records.has) ? layout.columns : undefined);
  const markers = [fields.groups, ...(layout?.markers ?? [])].filter((name) => typeof name === "string");
  const wanted = used && [...new Set([...used, ...markers.filter(records.has)])];
  const source = new RecordSource(records, layout ? { label: fields.label } : fields, wanted);
  if (!layout) select(source, { keep: columns?.filter((name) => !ignore?.includes(name)) });
  return source;
}

/** Arrays that may hold words are a table. They keep their form, and their columns need no names. */
function withCategories(source: Source, cell: (row: number, column: number) => unknown): Source {
  const { rows, cols, form, columns, labels, notes } = source;
  const records = columnRecords(
    rows,
    Array.from({ length: cols }, (_, j) => [String(j + 1), (i) => cell(i, j)]),
  );
  return Object.assign(new RecordSource(records, {}), { form, columns, labels, notes });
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

function fromRows(list: readonly unknown[], fields: Fields, mixed: boolean): Source {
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

/** Whether rows have an array for each channel, or differ in length. */
function isUneven(list: readonly unknown[]): boolean {
  const first = list[0];
  return isList(first) && (isList(first[0]) || list.some((row) => isList(row) && row.length !== first.length));
}

/** Cuts a row into so many parts, of which the last may be shorter. */
function divide(row: Row, parts: number): unknown[] {
  const length = Math.ceil(row.length / parts);
  return Array.from({ length: parts }, (_, k) => row.slice(k * length, (k + 1) * length));
}

/** Gives every channel of some recordings the length of the longest, with NaN. A flat row holds `inFlatRow` channels. */
function fromRecordings(list: readonly unknown[], fields: Fields, inFlatRow: number): Source {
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

function count(matrix: Item, name: "rows" | "cols"): number {
  const value = matrix[name];
  if (typeof value === "number" && Number.isInteger(value) && value >= 0 && value < 2 ** 31) return value;
  throw new HebbError("shape", `${name} in { data, rows, cols } must be a count, not ${describe(value)}`);
}

/** A table may come with a declaration: `readTable` gives its selection, and a page gives a worker its words too. */
type MatrixInput = Item & Partial<Pick<Table, "columns" | "text" | "notes">> & { declared?: Declared };

function fromMatrix(matrix: MatrixInput, data: ArrayLike<unknown>, fields: Fields, mixed: boolean): Source {
  const rows = count(matrix, "rows");
  const cols = count(matrix, "cols");
  if (data.length !== rows * cols) {
    throw new HebbError("shape", `the data has ${data.length} values, which is not ${rows} rows of ${cols}`);
  }
  // A table is known by its notes, which survive a copy or a trip to a worker.
  const notes = Array.isArray(matrix.notes) ? matrix.notes : undefined;
  const source: Source = {
    form: "flat",
    single: false,
    rows,
    cols,
    flags: (data instanceof Float32Array ? 0 : FLOAT64) | (notes || mixed ? TABLE : 0),
    columns: namesOfColumns(fields, rows) ?? matrix.columns ?? null,
    labels: matrix.labels,
    declared: { ...matrix.declared },
    notes,
    copy(target, at, from, to) {
      if (isNumeric(data)) {
        target.set(data.subarray(from * cols, to * cols), at);
        return true;
      }
      for (let k = from * cols; k < to * cols; k++) {
        const value = data[k];
        if (typeof value !== "number") throw notNumber(value, Math.floor(k / cols), k % cols);
        target[at++] = value;
      }
      return true;
    },
  };
  if (matrix.text) return withText(source, data, matrix.text);
  return mixed && Array.isArray(data) ? withCategories(source, (i, j) => data[i * cols + j]) : source;
}

/** Puts a table's text columns back among its numeric ones, in the order of the file. */
function withText(source: Source, data: unknown, text: TextColumns): Source {
  const { positions, codes } = text;
  const numbers = text.data;
  if (data !== numbers || codes.length !== source.rows * positions.length) {
    const advice = "set text: null to use the numbers alone, or pass the rows as objects";
    throw new HebbError("shape", `the table's text columns belong to the data that readTable gave: ${advice}`);
  }
  const cols = source.cols + positions.length;
  const weave = <T>(ofNumbers: readonly T[], ofText: readonly T[]): T[] => {
    const all = [...ofNumbers];
    positions.forEach((position, k) => all.splice(position, 0, ofText[k] as T));
    return all;
  };
  const places = [...Array(cols).keys()].filter((j) => !positions.includes(j));
  return {
    ...source,
    cols,
    columns: text.columns ? weave(source.columns ?? [], text.columns) : null,
    declared: {
      ...source.declared,
      words: weave<string[] | null>(
        places.map(() => null),
        text.words,
      ),
    },
    copy(target, at, from, to) {
      for (let i = from; i < to; i++, at += cols) {
        let k = i * places.length;
        for (const place of places) target[at + place] = numbers[k++] as number;
        k = i * positions.length;
        for (const position of positions) {
          const code = codes[k++] as number;
          target[at + position] = code < 0 ? NaN : code;
        }
      }
      return true;
    },
  };
}

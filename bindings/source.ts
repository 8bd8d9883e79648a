/** Recognises the form of an input, and describes it as a source, which copies its values straight into the module. */
import { FLOAT64, LATEST } from "./abi.js";
import { describe, HebbError } from "./errors.js";
import { plainGroups } from "./groups.js";
import { fromMatrix } from "./matrix-source.js";
import { RecordSource } from "./record-source.js";
import { fromRecordings, isUneven } from "./recording-source.js";
import { frameRecords, isDataFrame, itemRecords, type Records } from "./records.js";
import { fromRows } from "./row-source.js";
import type { Fields, Floats, Note, Row } from "./types.js";
import { isItem, isList } from "./values.js";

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

/** Reports whether the input is one row of values. Whether they are numbers is checked as they are copied. */
export function isRow(input: unknown): input is Row {
  if (!Array.isArray(input)) return input instanceof Float32Array || isList(input);
  return input.length > 0 && (typeof input[0] !== "object" || input[0] === null);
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
  if (!layout) declareSelection(source, fields);
  return source;
}

function declareSelection({ declared }: Source, fields: Fields): void {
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
  if (!layout) declareSelection(source, { keep: columns?.filter((name) => !ignore?.includes(name)) });
  return source;
}

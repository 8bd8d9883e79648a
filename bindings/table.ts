import { asBytes, encoder, toJSON, type Engine } from "./engine.js";
import { HebbError } from "./errors.js";
import { printable } from "./notes.js";
import { TextDecoder } from "./platform.js";
import type { Declared } from "./source.js";
import type { Column, Label, Note, Table, TableSurvey, TextColumns } from "./types.js";

export interface TableOptions {
  /** The column that holds the classes, or a regressor's targets. */
  label?: Column;
  /** Reads the labels strictly as numbers. Without it, that happens where they are too many to be classes. */
  targets?: boolean;
  /** Without `label`, takes the likeliest column if there is one, and names it in a note with the code "label". */
  guessLabel?: boolean;
  /** Columns to leave out. */
  ignore?: readonly Column[];
  /** Columns that a model is to use although they look like ids, times or free text. */
  keep?: readonly Column[];
  /** Columns that a model is to use as categories. */
  categorical?: readonly Column[];
  /** Columns whose cells are wanted as they are spelt, in the table's `copies`. */
  copy?: readonly Column[];
  /** Keeps the rows that have no label, or nothing at all, so that the table lines up with the file. */
  allRows?: boolean;
  /** The name of the bytes' encoding, such as "windows-1252", if it is not UTF-8 or marked as UTF-16. */
  encoding?: string;
  /** The only columns to read. */
  columns?: readonly string[];
  /** Whether the file names its columns. Like the next two, it overrides what the text suggests. */
  header?: boolean;
  /** One character, or "tab"; a space stands for any run of spaces and tabs. */
  separator?: string;
  decimal?: "." | ",";
}

interface Reply {
  rows: number;
  cols: number;
  data: number;
  codes?: number;
  targets?: number;
  columns?: string[];
  classes?: Label[];
  notes?: Note[];
  textColumns?: Column[];
  copies?: string[][];
  /** What the options ask of a model. */
  declared?: Declared;
  text?: Pick<TextColumns, "positions" | "columns" | "words"> & { codes: number };
}

function labelsOf({ rows, codes, classes, targets }: Reply, { i32, f64 }: Engine): (Label | null)[] | null {
  if (targets) return Array.from(f64.subarray(targets >>> 3, (targets >>> 3) + rows), (x) => (isNaN(x) ? null : x));
  if (!codes || !classes) return null;
  const labels = new Array<Label | null>(rows);
  for (let i = 0; i < rows; i++) labels[i] = classes[i32[(codes >>> 2) + i] as number] ?? null;
  return labels;
}

function textOf({ rows, text }: Reply, { i32 }: Engine, data: Float64Array): TextColumns | null {
  if (!text) return null;
  const start = text.codes >>> 2;
  return { ...text, codes: i32.slice(start, start + rows * text.positions.length), data };
}

function decode(bytes: Uint8Array, encoding: string): string {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (cause) {
    const message = `cannot read the file with the encoding ${toJSON(encoding)}: ${(cause as Error).message}`;
    throw new HebbError((cause as Error).name === "RangeError" ? "option" : "table", message, { cause });
  }
}

function send(engine: Engine, call: "readTable" | "surveyTable", file: unknown, options?: TableOptions): unknown {
  let content = typeof file === "string" ? file : asBytes(file, `${call} takes text or bytes`);
  const encoding = options?.encoding;
  if (encoding !== undefined && typeof content !== "string") content = decode(content, encoding);
  const forModule = encoding === undefined ? options : { ...options, encoding: undefined };
  const settings = forModule === undefined ? undefined : encoder.encode(toJSON(forModule));
  engine.check(engine.exports[call](settings?.length ?? 0, engine.put(content, settings)));
  return engine.replyJSON();
}

export function surveyTable(engine: Engine, file: unknown, options?: TableOptions): TableSurvey {
  return send(engine, "surveyTable", file, options) as TableSurvey;
}

export function readTable(engine: Engine, file: unknown, options?: TableOptions): Table<Label | null> {
  const reply = send(engine, "readTable", file, options) as Reply;
  const { rows, cols, columns = null, notes, textColumns = [], declared, copies } = reply;
  const data = engine.f64.slice(reply.data >>> 3, (reply.data >>> 3) + rows * cols);
  return {
    data,
    rows,
    cols,
    columns,
    labels: labelsOf(reply, engine),
    notes: printable(notes),
    textColumns,
    text: textOf(reply, engine, data),
    ...(copies && { copies }),
    ...(declared && { declared }),
  };
}

import { asBytes, encodeText, toJSON, type Engine } from "./engine.js";
import type { Column, Label, Table } from "./types.js";

export interface TableOptions {
  /** The column that holds the classes. */
  label?: Column;
  /** Columns to leave out. */
  ignore?: readonly Column[];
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
  columns?: string[];
  classes?: Label[];
  notes?: string[];
  textColumns?: Column[];
}

function labelsOf({ rows, codes, classes }: Reply, { i32 }: Engine): Label[] | null {
  if (!codes || !classes) return null;
  const labels = new Array<Label>(rows);
  for (let i = 0; i < rows; i++) labels[i] = classes[i32[(codes >>> 2) + i] as number] as Label;
  return labels;
}

export function readTable(engine: Engine, file: unknown, options?: TableOptions): Table {
  const text = typeof file === "string" ? file : asBytes(file, "readTable takes text or bytes");
  const settings = options === undefined ? undefined : encodeText(toJSON(options));
  engine.check(engine.exports.readTable(settings?.length ?? 0, engine.put(text, settings)));
  const reply = engine.replyJSON() as Reply;
  const { rows, cols, data, columns = null, notes = [], textColumns = [] } = reply;
  const values = engine.f64.slice(data >>> 3, (data >>> 3) + rows * cols);
  return { data: values, rows, cols, columns, labels: labelsOf(reply, engine), notes, textColumns };
}

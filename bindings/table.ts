import { asBytes, encodeJSON, encodeText, type Engine } from "./engine.js";
import type { Label, Table } from "./types.js";

/** A column's name, or its number from 1. */
export type Column = string | number;

export interface TableOptions {
  /** The column that holds the classes. */
  label?: Column;
  /** Columns to leave out. */
  ignore?: readonly Column[];
  /** The only columns to read. */
  columns?: readonly string[];
  /** Whether the file names its columns. Like the next two, it overrides what the text suggests. */
  header?: boolean;
  /** One character; a space stands for any run of spaces and tabs. */
  separator?: string;
  decimal?: "." | ",";
}

interface Reply {
  rows: number;
  cols: number;
  columns: string[] | null;
  classes: Label[] | null;
  notes: string[];
  data: number;
  codes: number | null;
}

export function readTable(engine: Engine, file: unknown, options: TableOptions): Table {
  const text = typeof file === "string" ? encodeText(file) : asBytes(file, "readTable takes text or bytes");
  const settings = encodeJSON(options);
  engine.put(settings, text);
  engine.check(engine.exports.readTable(settings.length, text.length));
  const { rows, cols, columns, classes, notes, data, codes } = engine.replyJSON() as Reply;
  const labels =
    codes === null || classes === null
      ? null
      : Array.from(engine.i32.subarray(codes >>> 2, (codes >>> 2) + rows), (code) => classes[code] as Label);
  return {
    data: engine.f64.slice(data >>> 3, (data >>> 3) + rows * cols),
    rows,
    cols,
    columns,
    labels,
    notes,
  };
}

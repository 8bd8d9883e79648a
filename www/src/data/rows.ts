/** Picks rows out of a table to draw. */
import type { Label, Matrix, Table } from "hebb";

/** A table that has every row of its file, with or without a label. */
export type Rows = Table<Label | null>;

export function toArrays({ data, rows, cols }: Matrix): number[][] {
  return Array.from({ length: rows }, (_, row) => Array.from(data.subarray(row * cols, (row + 1) * cols)));
}

/** Copies some rows of a matrix that is `cols` wide. */
function copyRows<T extends Float64Array | Int32Array>(target: T, source: T, cols: number, rows: readonly number[]): T {
  rows.forEach((row, i) => {
    target.set(source.subarray(row * cols, (row + 1) * cols), i * cols);
  });
  return target;
}

export function pick(table: Rows, rows: readonly number[]): Rows {
  const { cols, labels, text } = table;
  const data = copyRows(new Float64Array(rows.length * cols), table.data, cols, rows);
  const picked = { ...table, data, rows: rows.length, labels: labels && rows.map((row) => labels[row] ?? null) };
  if (!text) return picked;
  const textCols = text.positions.length;
  const codes = copyRows(new Int32Array(rows.length * textCols), text.codes, textCols, rows);
  return { ...picked, text: { ...text, codes, data } };
}

/** Picks rows out of a table to draw. */
import type { Label, Table } from "hebb";

const MOST_DRAWN = 1000;

export function rowOf({ data, cols }: Table, row: number): Float64Array {
  return data.subarray(row * cols, (row + 1) * cols);
}

/** Copies some rows of a matrix that is `cols` wide. */
function copyRows<T extends Float64Array | Int32Array>(target: T, source: T, cols: number, rows: readonly number[]): T {
  rows.forEach((row, i) => {
    target.set(source.subarray(row * cols, (row + 1) * cols), i * cols);
  });
  return target;
}

export function pick(table: Table, rows: readonly number[]): Table {
  const { cols, labels, text } = table;
  const data = copyRows(new Float64Array(rows.length * cols), table.data, cols, rows);
  const picked = { ...table, data, rows: rows.length, labels: labels && rows.map((row) => labels[row] as Label) };
  if (!text) return picked;
  const textCols = text.positions.length;
  const codes = copyRows(new Int32Array(rows.length * textCols), text.codes, textCols, rows);
  return { ...picked, text: { ...text, codes, data } };
}

/** Every row, class after class, so that taking every n-th keeps the classes' shares. */
function byClass({ rows, labels }: Table): number[] {
  const groups = new Map<Label | undefined, number[]>();
  for (let row = 0; row < rows; row++) {
    const group = groups.get(labels?.[row]) ?? [];
    group.push(row);
    groups.set(labels?.[row], group);
  }
  return [...groups.values()].flat();
}

/** The rows to draw, in the table's order. */
export function drawnRows(table: Table): number[] {
  const every = Math.ceil(table.rows / MOST_DRAWN);
  return byClass(table)
    .filter((_, i) => i % every === 0)
    .sort((a, b) => a - b);
}

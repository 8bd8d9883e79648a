/** Cuts a batch into parts that have the same answers as the whole, and joins those answers again. */
import type { Floats, Matrix, Table } from "../types.js";
import { isItem, isList } from "../values.js";

export interface Divisible {
  rows: number;
  cols: number;
  /** The rows `from` to `to` − 1, in the form of the batch. A matrix gets memory of its own. */
  part: (from: number, to: number) => unknown;
}

/** The form of an answer follows that of all the rows, so they must be alike. */
function divideRows(rows: unknown[]): Divisible | null {
  const first = rows[0];
  if (!isList(first) || typeof first[0] === "object") return null;
  for (const row of rows) {
    if (!isList(row) || row.constructor !== first.constructor || row.length !== first.length) return null;
  }
  return { rows: rows.length, cols: first.length, part: (from, to) => rows.slice(from, to) };
}

function divideMatrix({ data, rows, cols, columns, notes, text }: Table): Divisible | null {
  if (!ArrayBuffer.isView(data) || !Number.isInteger(rows) || data.length !== rows * cols) return null;
  const textCols = text?.positions.length ?? 0;
  if (text && (text.data !== data || text.codes.length !== rows * textCols)) return null;
  const part = (from: number, to: number): unknown => {
    const values = data.slice(from * cols, to * cols);
    const partText = text && { ...text, data: values, codes: text.codes.slice(from * textCols, to * textCols) };
    return { data: values, rows: to - from, cols, columns, notes, text: partText };
  };
  return { rows, cols, part };
}

/** Objects and data frames are not divided, since their columns are judged from all their rows. */
export function divide(batch: unknown): Divisible | null {
  if (Array.isArray(batch)) return divideRows(batch);
  return isItem(batch) && "data" in batch && !batch.declared ? divideMatrix(batch as unknown as Table) : null;
}

/** An answer is a list with an item for each row, or a matrix. */
export type Answer = unknown[] | Matrix;

export function rowsOf(answer: Answer): number {
  return Array.isArray(answer) ? answer.length : answer.rows;
}

/** Joins the answers to the parts of a batch, which are in order. */
export function joinAnswers(answers: Answer[]): Answer {
  const first = answers[0] as Answer;
  if (Array.isArray(first)) return ([] as unknown[]).concat(...answers);
  const matrices = answers as Matrix[];
  const rows = matrices.reduce((sum, matrix) => sum + matrix.rows, 0);
  const data = new (first.data.constructor as new (length: number) => Floats)(rows * first.cols);
  let at = 0;
  for (const matrix of matrices) {
    data.set(matrix.data, at);
    at += matrix.data.length;
  }
  return { data, rows, cols: first.cols };
}

/** A model's answers for every row of a file, as CSV. */
import { csvFormatRows } from "d3-dsv";
import type { Column, Hebb, Label, TableOptions } from "hebb";
import type { Learner } from "./describe.js";
import type { AnswerJob, Answers, Task } from "./messages.js";
import { usedColumns } from "./numbering.js";
import { toArrays, type Rows } from "./rows.js";

type Cell = Label | null;
type Series = [name: string, cells: readonly Cell[]];

const PREVIEW_ROWS = 8;

/** Puts an apostrophe before text that a spreadsheet would run as a formula, as the command line does. */
function asText(value: Cell): string {
  if (typeof value !== "string") return value === null || Number.isNaN(value) ? "" : String(value);
  const isNumber = /^-?[\d.]+(e[+-]?\d+)?$/i.test(value);
  return !isNumber && /^ *[=+\-@\t\r\n]/.test(value) ? `'${value}` : value;
}

function answerSeries(model: Learner, task: Task, table: Rows): Series[] {
  if (task === "anomalies") {
    return [
      ["anomaly", model.isAnomaly(table).map(String)],
      ["score", Array.from(model.score(table).data)],
    ];
  }
  if (model.kind === "vq") return [["cluster", model.predict(table)]];
  if (model.kind === "regressor") return [["predicted", model.predict(table)]];
  const points = toArrays(model.project(table));
  const directions = (points[0] ?? []).map((_, j): Series => [
    `direction_${j + 1}`,
    points.map((point) => point[j] ?? null),
  ]);
  if (model.kind !== "lvq") return directions;
  const probability = toArrays(model.probabilities(table)).map((row) => Math.max(...row));
  return [["predicted", model.predict(table)], ["probability", probability], ...directions];
}

function toLines(series: readonly Series[], rows: number): Cell[][] {
  const body = Array.from({ length: rows }, (_, row) => series.map(([, cells]) => cells[row] ?? null));
  return [series.map(([name]) => name), ...body];
}

/** Each row has its number, its cells in the columns `copy` as they are spelt, and the answers. */
export function answerFile(
  hebb: Hebb,
  model: Learner,
  task: Task,
  bytes: ArrayBuffer,
  options: TableOptions & { copy: Column[] },
): Answers {
  const table = hebb.readTable(bytes, { ...options, allRows: true });
  const names = options.copy.map((column) => (typeof column === "number" ? `column ${column}` : column));
  const apart = ([name, cells]: Series): Series =>
    names.includes(name) ? apart([`hebb_${name}`, cells]) : [name, cells];
  const numbers = apart(["row", Array.from({ length: table.rows }, (_, row) => row + 1)]);
  const copies = names.map((name, k): Series => [name, table.copies?.[k] ?? []]);
  const answers = answerSeries(model, task, table).map(apart);
  const lines = toLines([numbers, ...copies, ...answers], table.rows);
  const csv = new Blob([csvFormatRows(lines.map((line) => line.map(asText))), "\n"], { type: "text/csv" });
  // More copied columns would push the answers off a small screen.
  const preview = toLines([numbers, ...copies.slice(0, 1), ...answers], Math.min(table.rows, PREVIEW_ROWS));
  return { rows: table.rows, preview, csv };
}

/** How to find a model's columns in a second file, which may lack the label. The other columns are copied. */
export function optionsForNewRows(
  hebb: Hebb,
  bytes: ArrayBuffer,
  { columns: reports, format, label }: AnswerJob,
): TableOptions & { copy: Column[] } {
  const { columns } = hebb.surveyTable(bytes, format);
  const hadNames = typeof reports[0]?.column === "string";
  const lacksLabel = typeof label === "number" && columns.length <= reports.length;
  // Without a header in the first file, columns go by their place.
  const inNewFile = (column: Column): Column => {
    if (typeof column === "string") return column;
    return columns[lacksLabel && column > label ? column - 2 : column - 1] ?? column;
  };
  const wanted = usedColumns(reports).map(inNewFile);
  const categorical = reports.filter(({ use }) => use === "category").map(({ column }) => inNewFile(column));
  const hasNames = typeof columns[0] === "string";
  const copy = hadNames && !hasNames ? [] : columns.filter((column) => !wanted.includes(column));
  if (hadNames) return { ...format, columns: wanted.map(String), categorical, copy };
  return { ...format, ignore: copy, categorical, copy };
}

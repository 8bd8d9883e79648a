/** Picks rows out of a table: some to draw, and some to hold out. */
import type { Label, LVQ, Table } from "hebb";
import type { HeldOut } from "./messages.js";

const MOST_DRAWN = 1000;
const FOLDS = 5;

/** Past this many values, one fold is enough for a steady figure and five would be a long wait. */
const MOST_CROSS_VALIDATED = 500_000;

export function rowOf({ data, cols }: Table, row: number): Float64Array {
  return data.subarray(row * cols, (row + 1) * cols);
}

export function pick(table: Table, rows: readonly number[]): Table {
  const data = new Float64Array(rows.length * table.cols);
  rows.forEach((row, i) => {
    data.set(rowOf(table, row), i * table.cols);
  });
  const { labels } = table;
  return { ...table, data, rows: rows.length, labels: labels && rows.map((row) => labels[row] as Label) };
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

/** Predicts rows with fits that never saw them. It leaves `model` trained on the last fold. */
export function holdOut(model: LVQ, table: Table): HeldOut {
  const order = byClass(table);
  const folds = table.data.length > MOST_CROSS_VALIDATED ? 1 : Math.min(FOLDS, table.rows);
  const answers = Array.from({ length: folds }, (_, fold) => {
    const part = (held: boolean): Table =>
      pick(
        table,
        order.filter((_, i) => (i % FOLDS === fold) === held),
      );
    model.train(part(false));
    const test = part(true);
    return { actual: test.labels ?? [], predicted: model.predict(test) };
  });
  return { folds, actual: answers.flatMap((a) => a.actual), predicted: answers.flatMap((a) => a.predicted) };
}

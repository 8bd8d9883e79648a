/** How a fit went. */
import * as Plot from "@observablehq/plot";
import type { Evaluation, Label } from "../types.js";
import { requirePaired } from "./rows.js";
import {
  classesOf,
  draw,
  firstColour,
  lettersFor,
  roomFor,
  shorten,
  SMALLEST_FONT,
  type Figure,
  type Options,
} from "./theme.js";

/** The cost against the steps, from the states or progress reports of a fit. */
export function learningCurve(states: readonly { steps: number; cost: number }[], options: Options = {}): Figure {
  const channels = { x: "steps", y: "cost" };
  return draw(
    {
      ariaLabel: "The cost during training",
      height: 240,
      marginLeft: 52,
      x: { label: "Steps", zero: true },
      y: { label: "Cost", zero: true, nice: true, grid: true },
      marks: [
        Plot.line(states, { ...channels, stroke: firstColour(options), strokeWidth: 2 }),
        Plot.dot(states.slice(-1), { ...channels, fill: firstColour(options) }),
      ],
    },
    options,
  );
}

interface Cell {
  actual: string;
  predicted: string;
  count: number;
}

const REJECTED = "(rejected)";

/** What the picture needs of the result of `evaluate`. */
type Confusion = Pick<Evaluation, "classes" | "confusion" | "byClass">;

function cellsOf({ classes, confusion, byClass }: Confusion): Cell[] {
  const across = [...classes.map(String), REJECTED];
  return confusion.flatMap((counts, i) =>
    [...counts, byClass[i]?.rejected ?? 0].flatMap((count, j) =>
      count > 0 ? [{ actual: String(classes[i]), predicted: across[j] as string, count }] : [],
    ),
  );
}

/** Plots have no module to ask, so answers that did not come from `evaluate` are counted here. */
function countPairs(actual: readonly Label[], predicted: readonly (Label | null)[]): Cell[] {
  requirePaired(actual, predicted, "predictions");
  const cells = new Map<string, Cell>();
  actual.forEach((label, i) => {
    const pair = { actual: String(label), predicted: String(predicted[i] ?? REJECTED) };
    const key = JSON.stringify(pair);
    cells.set(key, { ...pair, count: (cells.get(key)?.count ?? 0) + 1 });
  });
  return [...cells.values()];
}

/** How often each class was taken for each other. Rejected rows get a column of their own. */
export function confusionMatrix(evaluation: Confusion, options?: Options): Figure;
export function confusionMatrix(
  actual: readonly Label[],
  predicted: readonly (Label | null)[],
  options?: Options,
): Figure;
export function confusionMatrix(first: Confusion | readonly Label[], second?: object, options: Options = {}): Figure {
  if ("confusion" in first) return drawCells(cellsOf(first), second ?? {});
  return drawCells(countPairs(first, second as readonly (Label | null)[]), options);
}

function drawCells(cells: Cell[], options: Options): Figure {
  const answered = cells.filter(({ predicted }) => predicted !== REJECTED);
  const classes = classesOf([...cells.map(({ actual }) => actual), ...answered.map(({ predicted }) => predicted)]);
  const across = answered.length < cells.length ? [...classes, REJECTED] : classes;
  const letters = lettersFor(options);
  const room = roomFor(across, letters);
  const cellWidth = ((options.width ?? 640) - room) / across.length;
  const tilted = room - 12 > cellWidth;
  const digits = cells.reduce((most, { count }) => Math.max(most, String(count).length), 1);
  const fontSize = Math.min(12, (1.35 * cellWidth) / digits);
  const axis = {
    type: "band",
    tickSize: 0,
    padding: 0.06,
    tickFormat: (name: string) => shorten(name, letters),
  } as const;
  const place = { x: "predicted", y: "actual" };
  return draw(
    {
      ariaLabel: "Confusion matrix",
      height: Math.min(560, Math.max(150, 20 * classes.length)) + (tilted ? 50 + 0.7 * room : 64),
      marginTop: 24,
      marginLeft: room,
      marginRight: 0,
      marginBottom: tilted ? 26 + 0.7 * room : 40,
      x: { ...axis, domain: across, label: "Predicted", tickRotate: tilted ? -40 : 0 },
      y: { ...axis, domain: classes, label: "Actual", labelAnchor: "top" },
      opacity: { range: [0.12, 0.55] },
      marks: [
        Plot.cell(cells, { ...place, fill: firstColour(options), fillOpacity: "count", title: "count", rx: 3 }),
        fontSize >= SMALLEST_FONT
          ? Plot.text(cells, { ...place, text: (cell: Cell) => String(cell.count), fontSize, className: "counts" })
          : null,
      ],
    },
    options,
  );
}

/** How a fit went. */
import * as Plot from "@observablehq/plot";
import type { Evaluation, Label } from "../types.js";
import { nameAxis } from "./names.js";
import { extent, numberAxes, wholeTicks } from "./numbers.js";
import { requirePaired } from "./rows.js";
import { classesOf, draw, firstColour, SMALLEST_FONT, type Figure, type Options } from "./theme.js";

/** The cost against the steps, from the states or progress reports of a fit. */
export function learningCurve(states: readonly { steps: number; cost: number }[], options: Options = {}): Figure {
  const channels = { x: "steps", y: "cost" };
  const steps = extent([0, 1, ...states.map((state) => state.steps)]);
  const axes = numberAxes(steps, extent([0, ...states.map((state) => state.cost)]), ["Steps", "Cost"], options.width);
  return draw(
    {
      ariaLabel: "The cost during training",
      height: 240,
      ...axes,
      x: wholeTicks(axes.x),
      y: { ...axes.y, nice: true, grid: true },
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
const OTHERS = "(others)";

/** The narrowest column that holds its name and its counts, in pixels. */
const NARROWEST_CELL = 17;
/** How far a matrix of many classes grows, unless it is given a width. */
const WIDEST_MATRIX = 1100;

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

/** Joins the cells of the same pair of classes. */
function addUp(parts: readonly Cell[]): Cell[] {
  const cells = new Map<string, Cell>();
  for (const { count, ...pair } of parts) {
    const key = JSON.stringify([pair.actual, pair.predicted]);
    cells.set(key, { ...pair, count: (cells.get(key)?.count ?? 0) + count });
  }
  return [...cells.values()];
}

/** Plots have no module to ask, so answers that did not come from `evaluate` are counted here. */
function countPairs(actual: readonly Label[], predicted: readonly (Label | null)[]): Cell[] {
  requirePaired(actual, predicted, "predictions");
  return addUp(
    actual.map((label, i) => ({ actual: String(label), predicted: String(predicted[i] ?? REJECTED), count: 1 })),
  );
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

/** The rows of the `most` classes with the commonest mistakes. One column pools their mistakes for the other classes. */
function mostConfused(cells: readonly Cell[], most: number): Cell[] {
  const mistakes = ({ actual, predicted, count }: Cell): number => (actual === predicted ? 0 : count);
  const ranked = [...cells].sort((a, b) => mistakes(b) - mistakes(a)).flatMap((cell) => [cell.actual, cell.predicted]);
  const kept = new Set([...[...new Set(ranked)].filter((name) => name !== REJECTED).slice(0, most), REJECTED]);
  const pooled = cells.map((cell) => (kept.has(cell.predicted) ? cell : { ...cell, predicted: OTHERS }));
  return addUp(pooled.filter(({ actual }) => kept.has(actual)));
}

function classesIn(cells: readonly Cell[]): Label[] {
  const answers = cells.map(({ predicted }) => predicted).filter((name) => name !== REJECTED && name !== OTHERS);
  return classesOf([...cells.map(({ actual }) => actual), ...answers]);
}

function drawCells(all: Cell[], options: Options): Figure {
  const everyClass = classesIn(all);
  const extras = (cells: Cell[]): string[] =>
    [OTHERS, REJECTED].filter((name) => cells.some(({ predicted }) => predicted === name));
  const needed = everyClass.length + extras(all).length;
  const axisOf = (names: Label[]): ReturnType<typeof nameAxis> => nameAxis(names, Math.min(options.width ?? 400, 400));
  const widest = axisOf([...everyClass, ...extras(all), OTHERS]).room;
  const width = options.width ?? Math.min(WIDEST_MATRIX, Math.max(640, widest + NARROWEST_CELL * (needed + 1)));
  const fitting = Math.max(4, Math.floor((width - widest) / NARROWEST_CELL));
  const cells = needed > fitting ? mostConfused(all, fitting - 1 - extras(all).length) : all;
  const classes = classesIn(cells);
  const across = [...classes, ...extras(cells)];
  const { tickFormat, room } = axisOf([...everyClass, ...extras(cells)]);
  const cellWidth = (width - room) / across.length;
  const tilted = room - 12 > cellWidth;
  const digits = cells.reduce((most, { count }) => Math.max(most, String(count).length), 1);
  const fontSize = Math.min(12, (1.35 * cellWidth) / digits);
  const axis = { type: "band", tickSize: 0, padding: 0.06, tickFormat } as const;
  // Slanted names need more room between them than upright ones, and less below them.
  const upright = cellWidth < 22;
  const marginBottom = tilted ? 18 + (upright ? 1 : 0.7) * room : 40;
  const part = `The ${classes.length} most confused of ${everyClass.length} classes.`;
  const place = { x: "predicted", y: "actual" };
  return draw(
    {
      ariaLabel: "Confusion matrix",
      ...(cells !== all && { caption: part }),
      width,
      height: Math.max(150, 18 * classes.length) + 24 + marginBottom,
      marginTop: 24,
      marginLeft: room,
      marginRight: 0,
      marginBottom,
      x: { ...axis, domain: across, label: "Predicted", tickRotate: tilted ? (upright ? -90 : -40) : 0 },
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

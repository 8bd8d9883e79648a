/** Receiver operating characteristics. */
import * as Plot from "@observablehq/plot";
import { HebbError } from "../errors.js";
import type { Evaluation, Label, Matrix } from "../types.js";
import { byClass, classScale, coloured, type RowLabel } from "./colours.js";
import type { Point } from "./regions.js";
import { heldOutOf, requirePaired, toList, toNumbers } from "./rows.js";
import { draw, firstColour, type Figure, type Options } from "./theme.js";

export interface RocOptions extends Options {
  /** The label of the rows that should score high. The default is 1 or true. */
  positive?: Label | boolean;
}

/** The rates of false and of true positives, from the highest threshold down. */
interface Curve {
  name: Label;
  points: readonly Point[];
  auc?: number;
}

/** What the picture needs of the result of `evaluate`. */
type Curves = Pick<Evaluation, "classes" | "byClass" | "heldOut">;

/** `evaluate` measures only predictions, so the curve of some scores is counted here. Tied rows make one step. */
function curveOfScores(scores: readonly number[], labels: readonly RowLabel[], positive?: RowLabel): Curve {
  requirePaired(labels, scores, "scores");
  const wanted = positive === undefined ? ["1", "true"] : [String(positive)];
  const rows = scores
    .map((score, i) => ({ score, label: labels[i], hit: wanted.includes(String(labels[i])) }))
    .filter(({ score, label }) => !Number.isNaN(score) && label !== null && label !== undefined)
    .sort((a, b) => b.score - a.score);
  const positives = rows.filter(({ hit }) => hit).length;
  if (positives === 0 || positives === rows.length) {
    const count = positives === 0 ? "no row" : "every row";
    throw new HebbError(
      "label",
      `${count} has the label ${wanted.join(" or ")}: name the unusual rows' label in positive`,
    );
  }
  const points: Point[] = [[0, 0]];
  let hits = 0;
  rows.forEach(({ score, hit }, i) => {
    if (hit) hits++;
    if (score !== rows[i + 1]?.score) points.push([(i + 1 - hits) / (rows.length - positives), hits / positives]);
  });
  return { name: "", points };
}

/** The point farthest above the diagonal. Its shape tells curves apart where colours repeat. */
function knee({ points }: Curve): Point {
  return points.reduce((best, point) => (point[1] - point[0] > best[1] - best[0] ? point : best));
}

function drawCurves(curves: readonly Curve[], options: Options): Figure {
  const corners = curves.flatMap(({ name, points }) => points.map(([x, y]) => ({ name, x, y })));
  const areas = new Map(curves.map(({ name, auc }) => [name, auc]));
  const named = curves.some(({ auc }) => auc !== undefined);
  const { color, key } = classScale([...areas.keys()], options);
  const describe = (name: Label): string => `${key.tickFormat(name)} (AUC ${areas.get(name)?.toFixed(3)})`;
  const rate = { domain: [0, 1], ticks: 5, grid: true, inset: 4 };
  const width = options.width ?? 440;
  const stroke = named
    ? { stroke: coloured("name"), title: ({ name }: Curve) => describe(name) }
    : { stroke: firstColour(options) };
  return draw(
    {
      ariaLabel: "ROC curves",
      width,
      height: width,
      marginLeft: 48,
      x: { ...rate, label: "False positive rate" },
      y: { ...rate, label: "True positive rate" },
      ...(named && { color, symbol: { ...key, tickFormat: describe } }),
      marks: [
        Plot.line([0, 1], { x: [0, 1], y: [0, 1], strokeWidth: 1, strokeOpacity: 0.5, strokeDasharray: "5 4" }),
        Plot.line(corners, { x: "x", y: "y", z: "name", ...stroke, strokeWidth: 2, className: "curves" }),
        named ? Plot.dot(curves.map(knee), { ...byClass([...areas.keys()]), r: 4 }) : null,
      ],
    },
    options,
  );
}

/** A curve for each class against the rest from the result of `evaluate`, or one curve from scores and labels. */
export function roc(evaluation: Curves, options?: Options): Figure;
export function roc(scores: ArrayLike<number> | Matrix, labels: ArrayLike<RowLabel>, options?: RocOptions): Figure;
export function roc(
  first: Curves | ArrayLike<number> | Matrix,
  second?: object,
  { positive, ...options }: RocOptions = {},
): Figure {
  if (!("byClass" in first)) {
    if (!second || "folds" in first)
      throw new HebbError("label", "roc needs a classifier's evaluation, or scores and their labels");
    return drawCurves([curveOfScores(toNumbers(toList(first)), toList(second), positive)], options);
  }
  const curves = heldOutOf(first).roc.map(({ falsePositiveRates, truePositiveRates }, i) => ({
    name: first.classes[i] as Label,
    points: falsePositiveRates.map((rate, k): Point => [rate, truePositiveRates[k] as number]),
    auc: first.byClass[i]?.auc,
  }));
  return drawCurves(curves, second ?? {});
}

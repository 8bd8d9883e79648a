/** How unusual rows are. */
import * as Plot from "@observablehq/plot";
import type { Model } from "../model.js";
import type { Batch } from "../types.js";
import { byClass, classScale, toClass, type RowLabel } from "./colours.js";
import { roomFor } from "./names.js";
import { extent, numberAxes, numberAxis, padded, spell, wholeTicks } from "./numbers.js";
import { fieldsOf, labelsOf, requirePaired, toList, type LabelOptions } from "./rows.js";
import { draw, palette, type Figure, type Options } from "./theme.js";

/** Scores that a model has already given, for example in a worker. */
export interface Scored {
  scores: ArrayLike<number | null>;
  threshold?: number | null;
  labels?: readonly RowLabel[] | null;
}

/** Beyond this multiple of the threshold, a linear axis would flatten the usual rows. */
const WIDEST_LINEAR = 20;

/** An axis that is linear among the usual scores and logarithmic above them, so that it holds a score of 0 too. */
function wideAxis(high: number, usual: number): Plot.ScaleOptions {
  const first = Math.floor(Math.log10(usual));
  const decades = Math.floor(Math.log10(high)) - first + 1;
  const every = Math.ceil(decades / 6);
  const ticks = Array.from({ length: Math.ceil(decades / every) }, (_, i) => 10 ** (first + i * every));
  const tickFormat = (value: number): string => spell(value);
  return { type: "symlog", constant: 10 ** (first - every), domain: [0, 1.5 * high], ticks: [0, ...ticks], tickFormat };
}

function drawScores({ scores: given, threshold, labels }: Scored, options: Options): Figure {
  const scores = Array.from(given, (score) => score ?? NaN);
  const limit = Number.isFinite(threshold) ? (threshold as number) : Infinity;
  const [low, high] = extent([0, limit, ...scores]);
  // An infinite score is drawn at the top, and a row that has no score is left out.
  const y = scores.map((score) => Math.min(score, high));
  const x = y.map((_, i) => i + 1);
  if (labels) requirePaired(labels, y, "rows");
  const kinds = labels?.map(toClass) ?? scores.map((score) => (score > limit ? "anomaly" : "usual"));
  const colours = options.palette ?? palette;
  const { color, key } = classScale(kinds, options);
  const verdicts = { domain: ["usual", "anomaly"], range: [colours[0], colours[4] ?? colours[1]] };
  const marginRight = Math.max(72, roomFor([spell(limit)]));
  const width = (options.width ?? 640) - marginRight;
  const axes = numberAxes([0.5, y.length + 0.5], [low, padded([low, high])[1]], ["Row", "Score"], width);
  const wide = low === 0 && limit > 0 && high > WIDEST_LINEAR * limit;
  const { room } = numberAxis([0, high]);
  return draw(
    {
      ariaLabel: "The score of each row",
      height: 300,
      ...axes,
      ...(wide && { marginLeft: Math.max(room, roomFor([spell(Math.min(high, 1e7), 1), "0.001"])) }),
      marginRight,
      x: wholeTicks(axes.x),
      y: { ...axes.y, grid: true, ...(wide && wideAxis(high, limit)) },
      color: labels ? color : verdicts,
      symbol: labels ? key : { domain: verdicts.domain, range: ["circle", "diamond2"], legend: limit < Infinity },
      marks: [
        Plot.dot(y, { x, y, ...byClass(kinds), r: y.length > 600 ? 2 : 3, fillOpacity: 0.8, className: "points" }),
        limit < Infinity
          ? [
              Plot.ruleY([limit], { strokeDasharray: "5 4", className: "threshold" }),
              Plot.text([`Threshold\n${spell(limit)}`], {
                y: [limit],
                frameAnchor: "right",
                textAnchor: "start",
                dx: 6,
              }),
            ]
          : null,
      ],
    },
    options,
  );
}

/** Each row's score in the order of the rows, with the threshold above which a row is an anomaly. */
export function scores(scored: Scored, options?: Options): Figure;
export function scores(model: Model, rows: Batch, options?: LabelOptions): Figure;
export function scores(first: Scored | Model, second?: object, { labels, ...options }: LabelOptions = {}): Figure {
  if ("scores" in first) return drawScores(first, second ?? {});
  const rows = second as Batch;
  const values = toList<number>(first.score(rows, fieldsOf(labels)));
  const threshold = first.info().properties.includes("threshold") ? first.threshold : null;
  // The colours tell anomalies from usual rows, so a table's own labels count only when they are asked for.
  return drawScores(
    { scores: values, threshold, labels: labels === undefined ? null : labelsOf(rows, labels) },
    options,
  );
}

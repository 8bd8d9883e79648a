/** A regressor's answers beside the truth. */
import * as Plot from "@observablehq/plot";
import { HebbError } from "../errors.js";
import type { Model } from "../model.js";
import type { Batch, RegressionEvaluation } from "../types.js";
import { numberAxes, padded } from "./numbers.js";
import { heldOutOf, labelsOf, predictionsOf, requirePaired, toList, toNumbers, type LabelOptions } from "./rows.js";
import { draw, firstColour, type Figure, type Options } from "./theme.js";

type Numbers = ArrayLike<number | null | undefined>;

function drawPairs(actual: number[], predicted: number[], options: Options): Figure {
  requirePaired(actual, predicted, "predictions");
  const span = padded([...actual, ...predicted]);
  const width = options.width ?? 480;
  const axes = numberAxes(span, span, ["True", "Predicted"], width);
  return draw(
    {
      ariaLabel: "Predicted against true values",
      ...axes,
      width,
      // With the margins above and below, the frame is square.
      height: width - (axes.marginLeft ?? 0) - (axes.marginRight ?? 0) + 68,
      marks: [
        Plot.frame({ strokeOpacity: 0.2 }),
        Plot.dot(actual, {
          x: actual,
          y: predicted,
          fill: firstColour(options),
          r: actual.length > 600 ? 2 : 3.2,
          fillOpacity: actual.length > 600 ? 0.5 : 0.8,
          className: "points",
        }),
        Plot.line(span, { x: span, y: span, strokeWidth: 1, strokeDasharray: "5 4", className: "diagonal" }),
      ],
    },
    options,
  );
}

/** Each row's predicted number against its target. A row on the diagonal is predicted exactly. */
export function predictedAgainstTrue(evaluation: RegressionEvaluation, options?: Options): Figure;
export function predictedAgainstTrue(model: Model, rows: Batch, options?: LabelOptions): Figure;
export function predictedAgainstTrue(actual: Numbers, predicted: Numbers | Batch, options?: Options): Figure;
export function predictedAgainstTrue(
  first: RegressionEvaluation | Model | Numbers,
  second?: object,
  { labels, ...options }: LabelOptions = {},
): Figure {
  if ("folds" in first) {
    if ("confusion" in first) throw new HebbError("input", "this evaluation is of classes: use confusionMatrix");
    const { targets, predictions } = heldOutOf(first);
    return drawPairs(targets, predictions, second ?? {});
  }
  if (!second) throw new HebbError("input", "the rows, or the predictions, are missing");
  if (!("info" in first)) return drawPairs(toNumbers(toList(first)), toNumbers(toList(second)), options);
  if (first.info().predicts !== "number") throw new HebbError("option", "this model does not predict numbers");
  const targets = labelsOf(second as Batch, labels);
  if (!targets) throw new HebbError("label", "the rows have no targets: give them as labels");
  return drawPairs(toNumbers(targets), toNumbers(predictionsOf(first, second as Batch, labels)), options);
}

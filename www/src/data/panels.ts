/** The smaller pictures below the map. */
import type { Evaluation, Progress, RegressionEvaluation } from "hebb";
import { components, confusionMatrix, explainedVariance, learningCurve } from "hebb/plot";
import { predictedAgainstTrue, relevances, sampleRows, scores, type Figure, type Options } from "hebb/plot";
import { byId, palette } from "../shell.js";
import type { Anomalies, Frame, Outcome } from "./messages.js";
import { renumber, renumberKeys, usedColumns } from "./numbering.js";
import { whole } from "./words.js";

/** What has arrived of the fit in hand. */
export interface Shown {
  curve: Progress[];
  frame?: Frame;
  outcome?: Outcome;
  evaluation?: Evaluation | RegressionEvaluation;
}

/** A quick fit reports too few states to make a curve. */
const FEWEST_STATES = 4;
/** The confusion matrix of more classes takes a whole row. */
const MOST_CLASSES_BESIDE = 6;

/** A mark for every row of a large file would freeze the page. */
const MOST_MARKS = 5000;

const captioned = (options: Options, rows: number): Options =>
  rows > MOST_MARKS
    ? { ...options, caption: `A sample of ${whole.format(MOST_MARKS)} of the ${whole.format(rows)} rows.` }
    : options;

/** A row outside the sample keeps its place, without a score. */
function drawScores({ scores: all, threshold }: Anomalies, options: Options): Figure {
  const isUnusual = Array.from(all, (score) => score > threshold);
  const drawn = new Set(sampleRows(all.length, MOST_MARKS, isUnusual));
  const some = Array.from(all, (score, row) => (drawn.has(row) ? score : null));
  return scores({ scores: some, threshold }, captioned(options, all.length));
}

function drawErrors({ heldOut: { targets, predictions } }: RegressionEvaluation, options: Options): Figure {
  const rows = sampleRows(targets.length, MOST_MARKS);
  const pick = (values: number[]): (number | undefined)[] => rows.map((row) => values[row]);
  return predictedAgainstTrue(pick(targets), pick(predictions), captioned(options, targets.length));
}

/** Fills a card with a plot of its width, or hides the card. */
function panel(id: string, plot: ((options: Options) => Figure) | false | undefined): void {
  const holder = byId(id, HTMLElement);
  (holder.parentElement as HTMLElement).hidden = !plot;
  if (!plot) holder.replaceChildren();
  else
    queueMicrotask(() => {
      holder.replaceChildren(plot({ width: holder.clientWidth, palette }));
    });
}

/** Plots are drawn once all the cards are in place, since the cards share a row. */
export function drawPanels({ frame, curve, outcome, evaluation }: Shown): void {
  const used = usedColumns(outcome?.columns ?? []);
  const relevancesByColumn = frame?.relevancesByColumn && renumberKeys(frame.relevancesByColumn, used);
  const weights = frame?.weights && {
    ...frame.weights,
    features: frame.weights.features.map((name) => renumber(name, used)),
  };
  const explainedVarianceRatio = weights && frame.scene.explainedVarianceRatio;
  const anomalies = outcome?.anomalies;
  const ofClasses = evaluation && "confusion" in evaluation && evaluation;
  const ofNumbers = evaluation && "r2" in evaluation && evaluation;
  const isWide = Boolean(ofClasses && ofClasses.classes.length > MOST_CLASSES_BESIDE);
  byId("confusion", HTMLElement).parentElement?.classList.toggle("wide", isWide);
  panel("relevances", relevancesByColumn && ((size) => relevances({ relevancesByColumn }, { ...size, top: 10 })));
  panel("variance", explainedVarianceRatio && ((size) => explainedVariance({ explainedVarianceRatio }, size)));
  panel("components", weights && ((size) => components(weights, size)));
  panel("scores", anomalies && ((size) => drawScores(anomalies, size)));
  panel("curve", curve.length >= FEWEST_STATES && ((size) => learningCurve(curve, size)));
  panel("confusion", ofClasses && ((size) => confusionMatrix(ofClasses, size)));
  panel("errors", ofNumbers && ((size) => drawErrors(ofNumbers, size)));
}

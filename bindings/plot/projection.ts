/** Rows and prototypes in the first two directions of a model. */
import * as Plot from "@observablehq/plot";
import { HebbError } from "../errors.js";
import type { Model } from "../model.js";
import type { Batch, Label, Row } from "../types.js";
import { classCaptions } from "./captions.js";
import { byClass, classScale, drawWithRamp, isQuantity, rampScale, toClass, type RowLabel } from "./colours.js";
import { numberAxes, padded, spell } from "./numbers.js";
import { project } from "./plane.js";
import { describePrototypes, labelPrototypes } from "./prototypes.js";
import { regions, type Point } from "./regions.js";
import { fieldsOf, labelsOf, predictionsOf, requirePaired, toNumbers, type LabelOptions } from "./rows.js";
import { sampleRows } from "./sample.js";
import { draw, firstColour, palette, type Figure, type Options } from "./theme.js";

/** Rows that are already projected. Only their first two numbers are drawn. */
export interface Scene {
  points: readonly Row[];
  labels?: readonly RowLabel[] | null;
  /** What `predict` gave for each row. The regions then agree with it. */
  predictions?: readonly (Label | null)[];
  prototypes?: readonly Row[];
  prototypeLabels?: readonly Label[];
  /** The text that appears when the pointer rests on each prototype. */
  prototypeTitles?: readonly string[];
  /** Each direction's share of the variance, for the titles of the axes. */
  explainedVarianceRatio?: readonly number[];
}

export interface ScatterOptions extends Options {
  /** Of more rows than this, a sample is drawn. The default is 5000. */
  maxPoints?: number;
}

export type ProjectionOptions = LabelOptions & ScatterOptions;

/** The numbers of more clusters would hide the rows. */
const MOST_NUMBERED = 64;

const toPoint = (row: Row): Point => [row[0] ?? 0, row[1] ?? 0];

const numberMark = (sites: readonly Point[], titles: Scene["prototypeTitles"]): Plot.Markish => [
  Plot.dot(sites, { r: 9, fill: "white", stroke: "black", title: titles, className: "prototypes" }),
  Plot.text(sites, {
    text: (_, i) => String(i),
    fill: "black",
    fontSize: 11,
    pointerEvents: "none",
    className: "numbers",
  }),
];

function pickRows(scene: Scene, rows: readonly number[]): Scene {
  const pick = <T>(values: readonly T[]): T[] => rows.map((row) => values[row] as T);
  const { points, labels, predictions } = scene;
  return {
    ...scene,
    points: pick(points),
    labels: labels && pick(labels),
    predictions: predictions && pick(predictions),
  };
}

/** Leaves out the samples that come before a whole window. */
function answered(scene: Scene): Scene {
  const { points, labels } = scene;
  if (labels) requirePaired(labels, points, "rows");
  const rows = [...points.keys()].filter((i) => Boolean(points[i]) && !Number.isNaN(points[i]?.[0]));
  return pickRows(scene, rows);
}

function axisTitle({ explainedVarianceRatio: shares }: Scene, j: number, clustered: boolean): string {
  const share = shares?.[j];
  if (share === undefined) return `${clustered ? "Principal component" : "Direction"} ${j + 1}`;
  return `Component ${j + 1} (${share < 0.01 ? spell(100 * share, 2) : (100 * share).toFixed(1)}% of the variance)`;
}

function drawScene(given: Scene, { maxPoints = 5000, ...options }: ScatterOptions, clustered = false): Figure {
  if (!(maxPoints >= 1)) throw new HebbError("option", "maxPoints must be at least 1");
  const whole = answered(given);
  const count = whole.points.length;
  const known = [...(whole.labels ?? []), ...(whole.prototypeLabels ?? [])];
  // A model's classes stay classes, however many they are.
  const ramp = known.length > 0 && (!whole.prototypeLabels || !!options.color?.type) && isQuantity(known, options);
  const scene = pickRows(whole, sampleRows(count, maxPoints, ramp ? null : whole.labels));
  const { labels, predictions, prototypeLabels, prototypeTitles: title } = scene;
  const points = scene.points.map(toPoint);
  const sites = (scene.prototypes ?? []).map(toPoint);
  const all = [...points, ...sites];
  const [x, y] = [padded(all.map((point) => point[0])), padded(all.map((point) => point[1]))];
  const colours = [...(labels ?? []), ...(prototypeLabels ?? [])];
  const paint = (values: readonly RowLabel[]): Plot.DotOptions => {
    if (ramp) return { fill: values.map((value) => value ?? NaN) };
    return byClass(values.map(toClass));
  };
  const numbered = clustered && sites.length <= MOST_NUMBERED;
  const answers = predictions ? { points, labels: predictions } : null;
  const classes = ramp || clustered ? [] : (labels ?? []).map(toClass);
  const coloursRepeat = new Set(classes).size > (options.palette ?? palette).length;
  const plot = {
    ariaLabel: "Rows in the first two directions of the model",
    ...numberAxes(x, y, [axisTitle(scene, 0, clustered), axisTitle(scene, 1, clustered)], options.width),
    ...(points.length < count && { caption: `A sample of ${spell(points.length)} of the ${spell(count)} rows.` }),
    marks: [
      prototypeLabels?.length && !ramp ? regions({ points: sites, labels: prototypeLabels }, answers, x, y) : null,
      Plot.frame({ strokeOpacity: 0.2 }),
      Plot.dot(points, {
        ...(labels ? paint(labels) : { fill: firstColour(options) }),
        r: points.length > 600 ? 2.4 : 3.2,
        fillOpacity: 0.8,
        className: "points",
      }),
      numbered
        ? numberMark(sites, title)
        : Plot.dot(sites, {
            ...(prototypeLabels && paint(prototypeLabels)),
            r: sites.length > 100 ? 3 : sites.length > 20 ? 4.5 : 8,
            stroke: "currentColor",
            strokeWidth: sites.length > 100 ? 0.75 : 1.5,
            title,
            className: "prototypes",
          }),
      coloursRepeat ? classCaptions(points, classes) : null,
    ],
  };
  if (ramp) return drawWithRamp({ ...plot, color: rampScale(colours) }, options);
  if (colours.length === 0) return draw(plot, options);
  const { color, key } = classScale(
    [...colours.map(toClass), ...(predictions ?? []).flatMap((one) => one ?? [])],
    options,
  );
  return draw({ ...plot, color, symbol: key }, options);
}

/** Draws projected rows, by class in colour and shape or by a quantity on a ramp, with any prototypes and regions. */
export function scatter(scene: Scene, options: ScatterOptions = {}): Figure {
  return drawScene(scene, options);
}

function sceneOf(model: Model, rows: Batch, labels: LabelOptions["labels"]): Scene {
  const scene = project(model, rows, fieldsOf(labels));
  return scene.prototypes ? { ...scene, prototypeTitles: describePrototypes(model) } : scene;
}

/** Projects rows with a model and draws them, with its prototypes if it has any. */
export function projection(model: Model, rows: Batch, { labels, ...rest }: ProjectionOptions = {}): Figure {
  const { predicts } = model.info();
  const given = labelsOf(rows, labels);
  if (predicts === "cluster" && !given) return clusters(model, rows, rest);
  const scene = { ...sceneOf(model, rows, labels), labels: given };
  const options = typeof labels === "string" ? { ...rest, color: { label: labels, ...rest.color } } : rest;
  if (predicts === null || predicts === "cluster") return drawScene(scene, options, predicts === "cluster");
  const prototypeLabels = scene.prototypes ? labelPrototypes(model) : []; // those of a signal have no place
  if (predicts === "class") {
    return drawScene({ ...scene, prototypeLabels, predictions: predictionsOf(model, rows, labels) }, options);
  }
  const targets = toNumbers(given ?? predictionsOf(model, rows, labels));
  const color = { type: "linear", label: given ? "Target" : "Predicted", ...options.color } as const;
  return drawScene({ ...scene, labels: targets, prototypeLabels }, { ...options, color });
}

/** Draws each row in the colour of its cluster, and each prototype with the number that `predict` gives for it. */
export function clusters(model: Model, rows: Batch, { labels, ...options }: ProjectionOptions = {}): Figure {
  const scene = sceneOf(model, rows, labels);
  if (model.info().predicts !== "cluster") throw new HebbError("option", "this model has no clusters: use projection");
  const predictions = predictionsOf(model, rows, labels);
  const clustered = { ...scene, labels: predictions, predictions, prototypeLabels: labelPrototypes(model) };
  return drawScene(clustered, { ariaLabel: "Rows by cluster", ...options }, true);
}

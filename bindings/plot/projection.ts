/** Rows and prototypes in the first two directions of a model. */
import * as Plot from "@observablehq/plot";
import type { Batch, Fields, Label, Matrix, Row } from "../types.js";
import type { LVQ } from "../prototypes.js";
import type { Model } from "../model.js";
import { toSource } from "../source.js";
import { describePrototypes } from "./prototypes.js";
import { regions, type Point, type Span } from "./regions.js";
import { classesOf, draw, firstColour, palette, shorten, type Figure, type Options } from "./theme.js";

/** A row of a table may have no label, and a boolean stands for its word. */
type RowLabel = Label | boolean | null | undefined;

/** Rows that are already projected. Only their first two numbers are drawn. */
export interface Scene {
  points: readonly Row[];
  labels?: readonly RowLabel[] | null;
  prototypes?: readonly Row[];
  prototypeLabels?: readonly Label[];
  /** The text that appears when the pointer rests on each prototype. */
  prototypeTitles?: readonly string[];
}

export interface ProjectionOptions extends Options {
  /** One label a row, or for objects the field that holds it. A table brings its own. */
  labels?: readonly RowLabel[] | string;
}

/** A longer legend would push the picture off the screen. */
const MOST_IN_LEGEND = 30;

/** How many columns the title of a prototype gives. */
const MOST_IN_TITLE = 6;

const NO_LABEL = "(no label)";

const toClass = (label: RowLabel): Label => (typeof label === "boolean" ? String(label) : (label ?? NO_LABEL));
const toPoint = (row: Row): Point => [row[0] ?? 0, row[1] ?? 0];

function span(points: readonly Point[], axis: 0 | 1): Span {
  const low = points.reduce((least, point) => Math.min(least, point[axis]), Infinity);
  const high = points.reduce((most, point) => Math.max(most, point[axis]), -Infinity);
  const padding = (high - low) * 0.05 || 1;
  return [low - padding, high + padding];
}

function regionMark(sites: readonly Point[], labels: readonly Label[], x: Span, y: Span): Plot.Markish {
  const corners = regions(sites, x, y).flatMap((polygon, site) =>
    polygon.map(([x, y]) => ({ x, y, site, label: labels[site] })),
  );
  const channels = { x: "x", y: "y", z: "site", fill: "label" };
  return Plot.line(corners, { ...channels, curve: "linear-closed", fillOpacity: 0.12, className: "regions" });
}

/** Draws projected rows, by class in colour and shape, over the region of each prototype. */
export function scatter(scene: Scene, options: Options = {}): Figure {
  const { prototypeLabels = [], prototypeTitles } = scene;
  const labels = scene.labels && Array.from(scene.labels, toClass);
  const points = scene.points.map(toPoint);
  const sites = (scene.prototypes ?? []).map(toPoint);
  const [x, y] = [span([...points, ...sites], 0), span([...points, ...sites], 1)];
  const domain = classesOf([...(labels ?? []), ...prototypeLabels]);
  const byClass = (classes: readonly Label[]): Plot.DotOptions => ({ fill: classes, symbol: classes });
  const legend = domain.length > 0 && domain.length <= MOST_IN_LEGEND;
  const symbol = { domain, legend, tickFormat: (label: Label) => shorten(label, 40) };
  return draw(
    {
      ariaLabel: "Rows in the first two directions of the model",
      marginLeft: 48,
      x: { domain: x, label: "Direction 1", tickSpacing: 90 },
      y: { domain: y, label: "Direction 2", tickSpacing: 60 },
      ...(domain.length > 0 && { color: { type: "categorical", domain, range: options.palette ?? palette }, symbol }),
      marks: [
        sites.length > 0 ? regionMark(sites, prototypeLabels, x, y) : null,
        Plot.frame({ strokeOpacity: 0.2 }),
        Plot.dot(points, {
          ...(labels ? byClass(labels) : { fill: firstColour(options) }),
          r: points.length > 600 ? 2.4 : 3.2,
          fillOpacity: 0.8,
          className: "points",
        }),
        sites.length > 0
          ? Plot.dot(sites, {
              ...byClass(prototypeLabels),
              r: sites.length > 20 ? 4.5 : 8,
              stroke: "currentColor",
              title: prototypeTitles,
              className: "prototypes",
            })
          : null,
      ],
    },
    options,
  );
}

function toRows(projected: readonly Row[] | Matrix): readonly Row[] {
  if (!("data" in projected)) return projected;
  const { data, rows, cols } = projected;
  return Array.from({ length: rows }, (_, i) => data.subarray(i * cols, (i + 1) * cols));
}

function labelsOf(rows: Batch, given: ProjectionOptions["labels"]): Scene["labels"] {
  if (typeof given !== "string") return given ?? (rows as { labels?: Label[] | null }).labels;
  return toSource(rows, { label: given }, null).labels as Label[];
}

/** Asks the model, since a model from hebb/inline has a class of its own. */
function isClassifier(model: Model): model is LVQ {
  return model.info().operations.includes("predict");
}

function prototypesOf(lvq: LVQ): Partial<Scene> {
  const { classes } = lvq;
  const prototypeLabels = lvq.prototypeClasses.map((code) => classes[code] as Label);
  const prototypeTitles = describePrototypes(lvq, MOST_IN_TITLE);
  return { prototypes: lvq.project(lvq.prototypes), prototypeLabels, prototypeTitles };
}

/** Projects rows with a model and draws them. A classifier adds its prototypes and their regions. */
export function projection(model: Model, rows: Batch, { labels, ...options }: ProjectionOptions = {}): Figure {
  const fields: Fields | undefined = typeof labels === "string" ? { label: labels } : undefined;
  const points = toRows(model.project(rows, fields));
  const prototypes = isClassifier(model) && prototypesOf(model);
  return scatter({ points, labels: labelsOf(rows, labels), ...prototypes }, options);
}

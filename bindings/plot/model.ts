/** What a model has learned. Each plot takes the model, or any object with the property that it draws. */
import * as Plot from "@observablehq/plot";
import { HebbError } from "../errors.js";
import type { Model } from "../model.js";
import { drawWithRamp } from "./colours.js";
import { draw, firstColour, lettersFor, palette, roomFor, shorten, type Figure, type Options } from "./theme.js";

export interface RelevanceOptions extends Options {
  /** How many columns to show, the most relevant first. The default is 12. */
  top?: number;
}

export interface ComponentOptions extends Options {
  /** The rows and columns of one sample. With it, components are images; without it, curves. */
  shape?: readonly [number, number];
}

/** A bar for each component's share of the variance, and a line for their running total. */
export function explainedVariance(
  { explainedVarianceRatio: shares }: { explainedVarianceRatio: readonly number[] },
  options: Options = {},
): Figure {
  const x = shares.map((_, i) => i + 1);
  const every = Math.ceil(x.length / 12);
  return draw(
    {
      ariaLabel: "Explained variance of each component",
      height: 240,
      x: { type: "band", label: "Component", ticks: x.filter((n) => (n - 1) % every === 0) },
      y: { label: "Share of the variance (%)", percent: true, domain: [0, 100], grid: true },
      marks: [
        Plot.barY(shares, { x, y: shares, fill: firstColour(options) }),
        Plot.lineY(shares, Plot.mapY("cumsum", { x, y: shares, marker: "circle" })),
      ],
    },
    options,
  );
}

/** A bar for each of the columns that count most in a model's answers. */
export function relevances(
  { relevancesByColumn }: { relevancesByColumn: Readonly<Record<string, number>> | undefined },
  { top = 12, ...options }: RelevanceOptions = {},
): Figure {
  if (!relevancesByColumn) throw new HebbError("option", "this model learns no relevances");
  const bars = Object.entries(relevancesByColumn)
    .map(([column, share]) => ({ column, share }))
    .sort((a, b) => b.share - a.share)
    .slice(0, top);
  const letters = lettersFor(options);
  const domain = bars.map((bar) => bar.column);
  return draw(
    {
      ariaLabel: "Relevance of the columns that count most",
      height: 50 + 18 * bars.length,
      marginTop: 4,
      marginLeft: roomFor(domain, letters),
      x: { label: "Relevance (%)", percent: true, grid: true, ticks: 3, nice: true },
      y: { domain, label: null, tickSize: 0, tickFormat: (name) => shorten(name, letters) },
      marks: [Plot.barX(bars, { x: "share", y: "column", fill: firstColour(options), title: "column" })],
    },
    options,
  );
}

/** How many features get bars, those with the largest weights. */
const MOST_FEATURES = 24;

interface Weight {
  component: number;
  column: number;
  weight: number;
}

function curves(weights: readonly Weight[], options: Options): Plot.PlotOptions {
  return {
    height: 240,
    marginLeft: 48,
    x: { label: "Column" },
    y: { label: "Weight", grid: true },
    color: {
      type: "categorical",
      range: options.palette ?? palette,
      legend: true,
      tickFormat: (i: number) => `Component ${i + 1}`,
    },
    marks: [
      Plot.ruleY([0], { strokeOpacity: 0.3 }),
      Plot.line(weights, { x: (d: Weight) => d.column + 1, y: "weight", stroke: "component" }),
    ],
  };
}

function images(weights: readonly Weight[], [rows, cols]: readonly [number, number], width: number): Plot.PlotOptions {
  const count = weights.length / (rows * cols);
  const across = Math.min(count, Math.ceil(width / 130));
  const cells = Plot.cell(weights, {
    x: (d: Weight) => d.column % cols,
    y: (d: Weight) => Math.floor(d.column / cols),
    fx: (d: Weight) => d.component % across,
    fy: (d: Weight) => Math.floor(d.component / across),
    fill: "weight",
    shapeRendering: "crispEdges",
  });
  const bare = { axis: null, padding: 0, round: false };
  return {
    height: ((width / across) * Math.ceil(count / across) * rows) / cols,
    marginTop: 0,
    marginBottom: 0,
    x: bare,
    y: bare,
    fx: { axis: null },
    fy: { axis: null },
    color: { type: "diverging", scheme: "BuRd", label: "Weight" },
    marks: [cells],
  };
}

/** Categories have no order for a curve to follow, so each feature gets a bar in each component. */
function featureBars(weights: readonly Weight[], features: readonly string[], options: Options): Plot.PlotOptions {
  const sizes = features.map(() => 0);
  for (const { column, weight } of weights) sizes[column] = (sizes[column] as number) + weight ** 2;
  const ranked = [...sizes.entries()].sort((a, b) => b[1] - a[1]).map(([column]) => column);
  const domain = ranked.slice(0, MOST_FEATURES).sort((a, b) => a - b);
  const shown = weights.filter(({ column }) => domain.includes(column));
  const names = domain.map((column) => features[column]);
  const letters = lettersFor(options);
  const title = ({ column }: Weight): string | undefined => features[column];
  return {
    height: 80 + 18 * domain.length,
    marginTop: 40,
    marginLeft: roomFor(names, letters),
    x: { label: "Weight", grid: true, ticks: 3, nice: true },
    y: { domain, label: null, tickSize: 0, tickFormat: (column: number) => shorten(features[column], letters) },
    fx: { label: "Component", padding: 0.2, tickFormat: (i: number) => String(i + 1) },
    marks: [
      Plot.barX(shown, { x: "weight", y: "column", fx: "component", fill: firstColour(options), title }),
      Plot.ruleX([0], { strokeOpacity: 0.3 }),
    ],
  };
}

interface Components extends Partial<Pick<Model, "info">> {
  components: readonly (readonly number[])[];
  /** The name of each weight, for an object that is not a model. */
  features?: readonly string[] | null;
}

/** Under a kernel or with products of columns, the weights are not those of the features. */
function featuresOf(model: Components, cols: number): readonly string[] | null {
  const info = model.info?.();
  const features = info?.features ?? model.features;
  return features?.length === cols && !info?.properties.includes("landmarks") ? features : null;
}

/** Each component as a curve over the columns, as bars where there are categories or, given `shape`, as an image. */
export function components(model: Components, { shape, ...options }: ComponentOptions = {}): Figure {
  const vectors = model.components;
  const cols = vectors[0]?.length ?? 0;
  if (shape && shape[0] * shape[1] !== cols) {
    throw new HebbError("shape", `shape is ${shape.join(" × ")}, but a component has ${cols} values`);
  }
  const weights = vectors.flatMap((row, component) => row.map((weight, column) => ({ component, column, weight })));
  const ariaLabel = "The weights of each component";
  if (shape) return drawWithRamp({ ariaLabel, ...images(weights, shape, options.width ?? 640) }, options);
  const features = featuresOf(model, cols);
  return draw(
    { ariaLabel, ...(features ? featureBars(weights, features, options) : curves(weights, options)) },
    options,
  );
}

/** What a model has learned. Each plot takes the model, or any object with the property that it draws. */
import * as Plot from "@observablehq/plot";
import { HebbError } from "../errors.js";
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

/** A bar for each of the columns that count most in a classifier's distance. */
export function relevances(
  { relevancesByColumn }: { relevancesByColumn: Readonly<Record<string, number>> },
  { top = 12, ...options }: RelevanceOptions = {},
): Figure {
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
    color: { type: "diverging", scheme: "BuRd", label: "Weight", legend: true },
    marks: [cells],
  };
}

/** Each component as a curve over the columns or, given `shape`, as an image. */
export function components(
  { components: vectors }: { components: readonly (readonly number[])[] },
  { shape, ...options }: ComponentOptions = {},
): Figure {
  const cols = vectors[0]?.length ?? 0;
  if (shape && shape[0] * shape[1] !== cols) {
    throw new HebbError("shape", `shape is ${shape.join(" × ")}, but a component has ${cols} values`);
  }
  const weights = vectors.flatMap((row, component) => row.map((weight, column) => ({ component, column, weight })));
  const layout = shape ? images(weights, shape, options.width ?? 640) : curves(weights, options);
  return draw({ ariaLabel: "The weights of each component", ...layout }, options);
}

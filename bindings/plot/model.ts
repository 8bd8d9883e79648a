/** What a model has learned. Each plot takes the model, or any object with the property that it draws. */
import * as Plot from "@observablehq/plot";
import { HebbError } from "../errors.js";
import { nameAxis } from "./names.js";
import { draw, firstColour, type Figure, type Options } from "./theme.js";

export interface RelevanceOptions extends Options {
  /** How many columns to show, the most relevant first. The default is 12. */
  top?: number;
}

/** A bar for each component's share of the variance, and a line for their running total. */
export function explainedVariance(
  { explainedVarianceRatio: shares }: { explainedVarianceRatio: readonly number[] },
  options: Options = {},
): Figure {
  const x = shares.map((_, i) => i + 1);
  const every = Math.ceil(x.length / Math.min(12, (options.width ?? 640) / 40));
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
  const domain = bars.map((bar) => bar.column);
  const { tickFormat, room } = nameAxis(domain, options.width);
  return draw(
    {
      ariaLabel: "Relevance of the columns that count most",
      height: 50 + 18 * bars.length,
      marginTop: 4,
      marginLeft: room,
      x: { label: "Relevance (%)", percent: true, grid: true, ticks: 3, nice: true },
      y: { domain, label: null, tickSize: 0, tickFormat },
      marks: [Plot.barX(bars, { x: "share", y: "column", fill: firstColour(options), title: "column" })],
    },
    options,
  );
}

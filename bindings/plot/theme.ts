/** What the plots have in common. */
import * as Plot from "@observablehq/plot";
import type { Label } from "../types.js";

export type Figure = ReturnType<typeof Plot.plot>;

/** Plot's own options, which win over the defaults. `marks` are drawn on top. */
export interface Options extends Plot.PlotOptions {
  /** CSS colours for classes and series. Plots of one series use the first. */
  palette?: readonly string[];
}

/** Okabe and Ito's colour-blind-safe colours, with grey for their black so that it shows on dark pages. */
export const palette = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#d55e00", "#56b4e9", "#c9bc1f", "#888888"];

/** Cells too narrow for numbers of this size go without. */
export const SMALLEST_FONT = 7;

/** A legend of more classes goes below the picture, which it would otherwise push off the screen. */
export const LONG_LEGEND = 12;

export function firstColour(options: Options): string | undefined {
  return (options.palette ?? palette)[0];
}

/** The distinct labels, with "2" before "10". */
export function classesOf(labels: Iterable<Label>): Label[] {
  const collator = new Intl.Collator("en", { numeric: true });
  return [...new Set(labels)].sort((a, b) => collator.compare(String(a), String(b)));
}

/** Ticks that were chosen for the default axis do not suit one that the caller has changed. */
function mergeAxis(defaults: Plot.ScaleOptions = {}, given: Plot.ScaleOptions = {}): Plot.ScaleOptions {
  const changed = ["domain", "type", "tickSpacing"].some((name) => name in given);
  return { ...defaults, ...(changed && { ticks: undefined }), ...given };
}

/** Gives a figure the whole width that it was drawn for, and puts its legend and caption in place. */
function arrange(figure: Figure): Figure {
  if (figure.tagName !== "FIGURE") return figure;
  figure.style.margin = "0";
  const caption = figure.querySelector("figcaption");
  if (caption) caption.style.fontSize = "12px";
  const swatches = figure.querySelectorAll("span[class$=swatch]");
  if (swatches.length > LONG_LEGEND) figure.insertBefore(swatches[0]?.parentNode as Node, caption);
  return figure;
}

/** Draws with the caller's options over the defaults. A scale's options merge, so a new label keeps the domain. */
export function draw(defaults: Plot.PlotOptions, options: Options): Figure {
  const figure = Plot.plot({
    style: { fontSize: "12px", background: "transparent" },
    marginTop: 28,
    marginBottom: 40,
    ...defaults,
    ...options,
    x: mergeAxis(defaults.x, options.x),
    y: mergeAxis(defaults.y, options.y),
    color: { ...defaults.color, ...options.color },
    ...(defaults.symbol && { symbol: { ...defaults.symbol, ...options.symbol } }),
    marks: [defaults.marks, options.marks],
  });
  return arrange(figure);
}

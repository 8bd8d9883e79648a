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

export function firstColour(options: Options): string | undefined {
  return (options.palette ?? palette)[0];
}

/** The distinct labels, with "2" before "10". */
export function classesOf(labels: Iterable<Label>): Label[] {
  const collator = new Intl.Collator("en", { numeric: true });
  return [...new Set(labels)].sort((a, b) => collator.compare(String(a), String(b)));
}

/** How many letters of a name fit beside an axis, leaving over half of the width to the marks. */
export function lettersFor({ width = 640 }: Options): number {
  return Math.floor(width / 18);
}

/** Cuts a name to fit beside an axis. */
export function shorten(name: unknown, most: number): string {
  const letters = Array.from(String(name));
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : letters.join("");
}

/** The margin that names need, in pixels. */
export function roomFor(names: readonly unknown[], letters: number): number {
  return 16 + 7.2 * names.reduce<number>((most, name) => Math.max(most, shorten(name, letters).length), 1);
}

/** Draws with the caller's options over the defaults. A scale's options merge, so a new label keeps the domain. */
export function draw(defaults: Plot.PlotOptions, options: Options): Figure {
  return Plot.plot({
    style: { fontSize: "12px", background: "transparent" },
    marginTop: 28,
    marginBottom: 40,
    ...defaults,
    ...options,
    x: { ...defaults.x, ...options.x },
    y: { ...defaults.y, ...options.y },
    color: { ...defaults.color, ...options.color },
    ...(defaults.symbol && { symbol: { ...defaults.symbol, ...options.symbol } }),
    marks: [defaults.marks, options.marks],
  });
}

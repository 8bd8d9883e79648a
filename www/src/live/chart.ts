import * as Plot from "@observablehq/plot";
import { palette } from "../shell.js";
import "./live.css";

/** Draws a plot as wide as its holder, in place of the last one. */
export function chart(holder: HTMLElement, options: Plot.PlotOptions): void {
  const plot = Plot.plot({
    width: holder.clientWidth,
    marginTop: 26,
    marginRight: 16,
    marginBottom: 40,
    marginLeft: 44,
    style: { fontSize: "12px" },
    ...options,
  });
  holder.replaceChildren(plot);
}

/** The line of a series. Every second one is dashed, so that colour is not the only cue. */
export function lineStyle(series: number): Plot.MarkOptions {
  return { stroke: palette[series], strokeWidth: 2, strokeDasharray: series % 2 ? "6 3" : undefined };
}

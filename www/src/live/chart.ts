import * as Plot from "@observablehq/plot";
import "../widgets.css";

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

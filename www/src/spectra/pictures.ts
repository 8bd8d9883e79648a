import * as Plot from "@observablehq/plot";
import type { Label } from "hebb";
import { chart } from "../live/chart.js";
import { byId, palette } from "../shell.js";

export interface Spectra {
  rows: number[][];
  labels: Label[];
}

const wavelength = {
  domain: [850, 1050],
  ticks: [850, 900, 950, 1000, 1050],
  tickFormat: "d",
  label: "wavelength (nm)",
};

const classes = [
  { label: "low", stroke: palette[0], symbol: "circle" },
  { label: "high", stroke: palette[1], symbol: "plus" },
] as const;

const componentStyles = [{ strokeWidth: 2 }, { strokeWidth: 2, stroke: palette[3], strokeDasharray: "6 3" }];

const curve = (values: number[]): number[][] =>
  values.map((value, i) => [850 + (200 * i) / (values.length - 1), value]);

export function drawSpectra({ rows, labels }: Spectra): void {
  const lines = classes.map(({ label, stroke }) => {
    // A gap after each spectrum lets one path hold a whole class.
    const points = rows.filter((_, i) => labels[i] === label).flatMap((row) => [...curve(row), [NaN, NaN]]);
    return Plot.line(points, { stroke, strokeWidth: 0.6, strokeOpacity: 0.6 });
  });
  chart(byId("spectra", HTMLElement), {
    height: 212,
    ariaLabel: "The spectra, by fat class",
    x: wavelength,
    y: { label: "absorbance", ticks: 4, grid: true },
    marks: lines,
  });
}

export function drawComponents(holder: HTMLElement, components: number[][]): void {
  chart(holder, {
    height: 180,
    marginLeft: 52,
    ariaLabel: "The two components as curves",
    x: wavelength,
    y: { label: "weight", ticks: 4, grid: true },
    marks: [
      Plot.ruleY([0], { strokeOpacity: 0.4 }),
      components.map((each, i) => Plot.line(curve(each), componentStyles[i])),
    ],
  });
}

export function drawProjection(holder: HTMLElement, { rows, labels }: Spectra): void {
  chart(holder, {
    height: 240,
    marginLeft: 52,
    inset: 6,
    ariaLabel: "The spectra on the two components, by fat class",
    x: { label: "component 1", ticks: 5, grid: true },
    y: { label: "component 2", ticks: 5, grid: true },
    marks: classes.map(({ label, stroke, symbol }) =>
      Plot.dot(
        rows.filter((_, i) => labels[i] === label),
        { stroke, symbol, r: 2.75, strokeWidth: 1.25 },
      ),
    ),
  });
}

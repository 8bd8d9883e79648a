import * as Plot from "@observablehq/plot";
import { chart } from "../live/chart.js";
import { byId, palette } from "../shell.js";

/** What the model looked like after `seen` points. */
export interface Moment {
  seen: number;
  weights: number[][];
  /** Degrees between the first unit and the line of the target. */
  angle: number;
}

export interface Scene {
  cloud: number[][];
  p: number;
  /** The component that `train` finds in the same norm. */
  target: number[];
  /** The last point learned. */
  latest: number[];
  history: Moment[];
}

const REACH = 2.2;

export const length = (vector: number[], p: number): number =>
  vector.reduce((sum, value) => sum + Math.abs(value) ** p, 0) ** (1 / p);

export const unitName = (unit: number): string => (unit ? "w₂" : "w₁");

const scaled = (vector: number[], factor: number): number[] => vector.map((value) => value * factor);

function unitBall(p: number): number[][] {
  return Array.from({ length: 121 }, (_, i) => {
    const direction = [Math.cos((i * Math.PI) / 60), Math.sin((i * Math.PI) / 60)];
    return scaled(direction, 1 / length(direction, p));
  });
}

function unitMarks(history: Moment[], weights: number[], unit: number): Plot.Markish {
  const trail = history.map((moment) => moment.weights[unit]);
  const colour = palette[unit];
  return [
    Plot.line(trail, { stroke: colour, strokeWidth: 1.25, strokeOpacity: 0.6 }),
    Plot.arrow([weights], {
      x1: 0,
      y1: 0,
      x2: "0",
      y2: "1",
      stroke: colour,
      strokeWidth: 3.5,
    }),
    Plot.line(trail.slice(-2), { stroke: palette[4], strokeWidth: 2, markerStart: "dot", className: "nudge" }),
    Plot.text([scaled(weights, 1 + 0.17 / (Math.hypot(...weights) || 1))], {
      text: () => unitName(unit),
      fill: "currentColor",
      stroke: "var(--surface)",
      fontSize: 15,
      fontWeight: 700,
    }),
  ];
}

export function drawCloud({ cloud, p, target, latest, history }: Scene): void {
  const holder = byId("cloud", HTMLElement);
  const axis = { domain: [-REACH, REACH], ticks: 5, grid: true };
  chart(holder, {
    // The margins add up to 6 more in height, and the plane must stay square.
    height: holder.clientWidth + 6,
    ariaLabel: "The cloud of points, the unit ball and the weights",
    clip: true,
    x: { ...axis, label: "first input" },
    y: { ...axis, label: "second input" },
    marks: [
      Plot.dot(cloud, { r: 2, fill: "var(--muted)", fillOpacity: 0.4 }),
      Plot.line(unitBall(p), { stroke: palette[2], strokeWidth: 2, fill: palette[2], fillOpacity: 0.08 }),
      Plot.line([scaled(target, -9), scaled(target, 9)], { strokeWidth: 1, strokeDasharray: "5 4" }),
      Plot.dot([latest], { r: 5, strokeWidth: 2 }),
      history.at(-1)?.weights.map((weights, unit) => unitMarks(history, weights, unit)),
    ],
  });
}

export function drawAngles(history: Moment[], limit: number): void {
  chart(byId("angles", HTMLElement), {
    height: 180,
    ariaLabel: "The first unit's angle from the component, as it learns",
    x: { type: "log", domain: [1, limit], ticks: [1, 10, 100, 1000], tickFormat: "d", label: "points seen" },
    y: { domain: [0, 90], ticks: [0, 30, 60, 90], grid: true, label: "angle of w₁ from the component (°)" },
    marks: [Plot.line(history.slice(1), { x: "seen", y: "angle", stroke: palette[0], strokeWidth: 2 })],
  });
}

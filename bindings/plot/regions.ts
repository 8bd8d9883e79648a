/** Decision regions, which agree with the model's answer to every row that is drawn. */
import * as Plot from "@observablehq/plot";
import type { Label } from "../types.js";
import { coloured } from "./colours.js";
import type { Span } from "./numbers.js";

export type Point = readonly [number, number];

/** Points with the model's answer at each, which is null where it rejects one. */
export interface Answers {
  points: readonly Point[];
  labels: readonly (Label | null)[];
}

const STYLE = { fillOpacity: 0.12, className: "regions" };

/** The part of a convex polygon that is no farther from `site` than from `other`. */
function nearer(polygon: readonly Point[], site: Point, other: Point): Point[] {
  const side = ([x, y]: Point): number =>
    (2 * x - site[0] - other[0]) * (other[0] - site[0]) + (2 * y - site[1] - other[1]) * (other[1] - site[1]);
  const kept: Point[] = [];
  polygon.forEach((from, i) => {
    const to = polygon[(i + 1) % polygon.length] ?? from;
    const [a, b] = [side(from), side(to)];
    if (a <= 0) kept.push(from);
    const t = a / (a - b);
    if (a <= 0 !== b <= 0) kept.push([from[0] + t * (to[0] - from[0]), from[1] + t * (to[1] - from[1])]);
  });
  return kept;
}

/** For each site, the polygon of the frame in which it is the nearest. Plot's Voronoi mark measures in pixels instead. */
function polygons(sites: readonly Point[], [left, right]: Span, [bottom, top]: Span): Point[][] {
  const frame: Point[] = [
    [left, bottom],
    [right, bottom],
    [right, top],
    [left, top],
  ];
  return sites.map((site) => sites.reduce((polygon, other) => nearer(polygon, site, other), frame));
}

function nearest(sites: readonly Point[], [x, y]: Point): number {
  let [winner, least] = [0, Infinity];
  sites.forEach((site, i) => {
    const distance = (site[0] - x) ** 2 + (site[1] - y) ** 2;
    if (distance >= least) return;
    winner = i;
    least = distance;
  });
  return winner;
}

/** The cells of the prototypes if they give every row its answer, and otherwise the cells of the rows themselves. */
export function regions(prototypes: Answers, rows: Answers | null, x: Span, y: Span): Plot.Markish {
  const agrees = (point: Point, i: number): boolean =>
    prototypes.labels[nearest(prototypes.points, point)] === rows?.labels[i];
  if (rows && !rows.points.every(agrees)) {
    // A rejected row has no colour, and must still keep its cell from its neighbours.
    const fill = coloured(rows.labels.map((label) => label ?? prototypes.labels[0]));
    const opacity = { value: rows.labels.map((label) => (label === null ? 0 : 1)), scale: null };
    return Plot.voronoi(rows.points, { ...STYLE, fill, opacity, stroke: "none", shapeRendering: "crispEdges" });
  }
  const corners = polygons(prototypes.points, x, y).flatMap((polygon, site) =>
    polygon.map(([x, y]) => ({ x, y, site, label: prototypes.labels[site] })),
  );
  return Plot.line(corners, { ...STYLE, x: "x", y: "y", z: "site", fill: coloured("label"), curve: "linear-closed" });
}

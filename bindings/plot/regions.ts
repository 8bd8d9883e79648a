/** The outlines of decision regions. Plot's Voronoi mark measures in pixels, which is wrong for unequal axes. */

export type Point = readonly [number, number];
export type Span = readonly [number, number];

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

/** For each site, the polygon of the frame in which it is the nearest. */
export function regions(sites: readonly Point[], [left, right]: Span, [bottom, top]: Span): Point[][] {
  const frame: Point[] = [
    [left, bottom],
    [right, bottom],
    [right, top],
    [left, top],
  ];
  return sites.map((site) => sites.reduce((polygon, other) => nearer(polygon, site, other), frame));
}

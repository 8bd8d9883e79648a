import { type ExampleKind, isListOf, rounded } from "../examples/example.js";
import { picture, type Point, type Stroke } from "../examples/picture.js";

/** A drawing reaches the model as SIDE × SIDE pixels. */
export const SIDE = 16;
const MARGIN = 2;
const PEN = 1.7;

const isCoordinate = (value: unknown): boolean => typeof value === "number" && value >= 0 && value <= 1;
const isPoint = (value: unknown): boolean => isListOf(value, isCoordinate) && value.length === 2;

export const drawings: ExampleKind<Stroke[]> = {
  name: "drawings",
  isData: (value): value is Stroke[] => isListOf(value, (stroke) => isListOf(stroke, isPoint)),
  picture: (strokes) => picture([strokes]),
};

export function roundStrokes(strokes: readonly Stroke[]): Stroke[] {
  return strokes.map((stroke) => stroke.map(([x, y]) => [rounded(x), rounded(y)]));
}

/** Centres the strokes on the pixel grid and makes them fill it, so that place and size do not matter. */
function fit(strokes: readonly Stroke[]): Stroke[] {
  const [x, y] = [extent(strokes, 0), extent(strokes, 1)];
  const zoom = (SIDE - 1 - 2 * MARGIN) / Math.max(x.size, y.size, 0.05);
  const middle = (SIDE - 1) / 2;
  return strokes.map((stroke) =>
    stroke.map(([u, v]) => [middle + (u - x.middle) * zoom, middle + (v - y.middle) * zoom]),
  );
}

function extent(strokes: readonly Stroke[], axis: 0 | 1): { middle: number; size: number } {
  const values = strokes.flat().map((point) => point[axis]);
  const low = values.reduce((a, b) => Math.min(a, b), Infinity);
  const high = values.reduce((a, b) => Math.max(a, b), -Infinity);
  return { middle: (low + high) / 2, size: high - low };
}

function distanceToSegment([x, y]: Point, [ax, ay]: Point, [bx, by]: Point): number {
  const [dx, dy] = [bx - ax, by - ay];
  const along = Math.min(1, Math.max(0, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy || 1)));
  return Math.hypot(x - ax - along * dx, y - ay - along * dy);
}

/** Pixels from 0 to 1, row after row. The pen is soft, so that a line a little off still overlaps. */
export function rasterise(strokes: readonly Stroke[]): number[] {
  const segments = fit(strokes).flatMap((stroke) => stroke.map((to, i) => [stroke[i - 1] ?? to, to] as const));
  return Array.from({ length: SIDE * SIDE }, (_, i) => {
    const pixel: Point = [i % SIDE, Math.floor(i / SIDE)];
    const nearest = segments.reduce((least, [a, b]) => Math.min(least, distanceToSegment(pixel, a, b)), Infinity);
    return Math.exp(-((nearest / PEN) ** 2));
  });
}

import { jitter } from "../numbers.js";
import type { Point, Stroke } from "../examples/picture.js";

const trace = (at: (along: number) => Point): Stroke => Array.from({ length: 41 }, (_, i) => at(i / 40));

/** Symbols around the origin, from −1 to 1. */
export const symbols: Record<string, Stroke[]> = {
  circle: [trace((t) => [Math.cos(2 * Math.PI * t), Math.sin(2 * Math.PI * t)])],
  cross: [trace((t) => [2 * t - 1, 2 * t - 1]), trace((t) => [1 - 2 * t, 2 * t - 1])],
  triangle: [
    [
      [0, -1],
      [1, 0.9],
      [-1, 0.9],
      [0, -1],
    ],
  ],
  wave: [trace((t) => [2 * t - 1, 0.6 * Math.sin(3 * Math.PI * t)])],
};

/** Puts a symbol on the pad with a slant and a wobble, so that no two are alike. */
export function sketch(symbol: Stroke[]): Stroke[] {
  const [slant, tilt, squeeze, wobble] = [jitter(0.12), jitter(0.08), jitter(0.1), jitter(Math.PI)];
  return symbol.map((stroke) =>
    stroke.map(([x, y]) => [
      0.5 + 0.33 * ((1 + squeeze) * x + slant * y + 0.05 * Math.sin(3 * y + wobble)),
      0.5 + 0.33 * ((1 - squeeze) * y + tilt * x + 0.05 * Math.cos(3 * x + wobble)),
    ]),
  );
}

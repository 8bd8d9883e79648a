/** Writes the names of classes into a picture whose colours repeat. */
import * as Plot from "@observablehq/plot";
import type { Label } from "../types.js";
import { abbreviate, lengthOf, LETTER_WIDTH } from "./names.js";
import type { Point } from "./regions.js";

const MOST_LETTERS = 18;
const LINE_HEIGHT = 13;

function median(values: number[]): number {
  return values.sort((a, b) => a - b)[values.length >> 1] as number;
}

/** Names each class above the middle of its rows, the largest first, unless that would cover another name. */
export function classCaptions(points: readonly Point[], labels: readonly Label[]): Plot.Markish {
  const members = new Map(labels.map((label): [Label, Point[]] => [label, []]));
  points.forEach((point, i) => members.get(labels[i] as Label)?.push(point));
  const classes = [...members].sort((a, b) => b[1].length - a[1].length);
  const middles = classes.map(([, own]) => [median(own.map(([x]) => x)), median(own.map(([, y]) => y))]);
  const short = abbreviate(members.keys(), MOST_LETTERS);
  const text = classes.map(([label]) => short(label));
  const render: Plot.RenderFunction = (index, scales, values, dimensions, context, next) => {
    const boxes = Array.from(index, (i) => ({
      i,
      x: values.x?.[i] as number,
      y: values.y?.[i] as number,
      half: (LETTER_WIDTH * lengthOf(text[i] as string)) / 2,
    }));
    const placed: typeof boxes = [];
    for (const box of boxes) {
      const inside = box.x > box.half && box.x + box.half < dimensions.width;
      const covers = placed.some(
        ({ x, y, half }) => Math.abs(x - box.x) < half + box.half && Math.abs(y - box.y) < LINE_HEIGHT,
      );
      if (inside && !covers) placed.push(box);
    }
    const shown = placed.map(({ i }) => i);
    return next?.(shown, scales, values, dimensions, context) ?? null;
  };
  const halo = { fill: "currentColor", stroke: "color-mix(in srgb, Canvas 80%, transparent)" };
  return Plot.text(middles, {
    text,
    render,
    ...halo,
    dy: -12,
    fontSize: 11,
    pointerEvents: "none",
    className: "names",
  });
}

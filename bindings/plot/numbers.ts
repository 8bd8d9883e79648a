/** Axes for numbers in any unit. */
import type * as Plot from "@observablehq/plot";
import { LETTER_WIDTH } from "./names.js";

export type Span = readonly [number, number];

/** The least and the greatest of the finite values, or 0 twice if there are none. */
export function extent(values: Iterable<unknown>): Span {
  let [low, high] = [Infinity, -Infinity];
  for (const value of values) {
    if (!Number.isFinite(value)) continue;
    low = Math.min(low, value as number);
    high = Math.max(high, value as number);
  }
  return low <= high ? [low, high] : [0, 0];
}

/** The extent with a margin, so that no mark lies on the frame. */
export function padded(values: Iterable<unknown>): Span {
  const [low, high] = extent(values);
  const margin = 0.05 * (high - low || Math.abs(high)) || 1;
  return [low - margin, high + margin];
}

/**
 * Spells a number briefly, but never rounds away the digits of its whole part.
 * It has an exponent if `size`, which its neighbours share, is very large or very small.
 */
export function spell(value: number, digits = 3, size = Math.abs(value)): string {
  const notation = value !== 0 && (size >= 1e8 || size < 1e-3) ? "scientific" : "standard";
  const whole = notation === "standard" ? Math.abs(value).toFixed(0).length : 0;
  const text = (value + 0).toLocaleString("en-US", { notation, maximumSignificantDigits: Math.max(digits, whole) });
  return text.replace("E", "e");
}

/** An axis over a span, and the pixels that its longest tick needs. */
export function numberAxis([low, high]: Span): { scale: Plot.ScaleOptions; room: number } {
  const size = Math.max(-low, high);
  // Ticks that differ only in their last digits, as times do, gain nothing from an exponent.
  const offset = size > 1 && size < 1e14 && high - low < size / 1000;
  const tickFormat = (value: number): string => spell(value, 14, offset ? 1 : size);
  const step = 10 ** Math.floor(Math.log10((high - low) / 10 || size || 1));
  const letters = (end: number): number => tickFormat((2 * Math.round(end / step / 2) + 1) * step).length;
  return {
    scale: { domain: [low, high], tickFormat },
    room: 16 + LETTER_WIDTH * Math.max(4, letters(low), letters(high)),
  };
}

/** Round values that lie `gap` pixels apart or more, on an axis `pixels` long. There are at least two, to give it a scale. */
export function ticksOver([low, high]: Span, pixels: number, gap: number): number[] {
  const power = 10 ** Math.floor(Math.log10(high - low) - 2);
  let ticks = [low];
  for (const step of [1, 2, 5, 10, 20, 50, 100, 200, 500].map((factor) => factor * power)) {
    const first = Math.ceil(low / step);
    const count = Math.floor(high / step) - first + 1;
    if (!(count >= 2)) break;
    ticks = Array.from({ length: count }, (_, i) => (first + i) * step);
    if ((pixels * step) / (high - low) >= gap) return ticks;
  }
  return ticks.filter((_, i) => i === 0 || i === ticks.length - 1);
}

/** Both axes of a plot of numbers, with margins and gaps that hold their ticks. */
export function numberAxes(
  x: Span,
  y: Span,
  [xLabel, yLabel]: readonly [string, string],
  width = 640,
): Plot.PlotOptions {
  const [across, up] = [numberAxis(x), numberAxis(y)];
  const marginRight = Math.max(20, across.room / 2);
  const marginLeft = Math.max(up.room, marginRight);
  const ticks = ticksOver(x, width - marginLeft - marginRight, across.room);
  return {
    marginLeft,
    marginRight,
    x: { ...across.scale, label: xLabel, ticks },
    y: { ...up.scale, label: yLabel, tickSpacing: 50 },
  };
}

/** An axis of rows, columns or steps has no ticks between whole numbers. */
export function wholeTicks(axis: Plot.ScaleOptions = {}): Plot.ScaleOptions {
  return { ...axis, ticks: (axis.ticks as number[]).filter(Number.isInteger) };
}

/** Axes for numbers in any unit. */
import type * as Plot from "@observablehq/plot";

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

/** Spells a number briefly. It has an exponent if `size`, which its neighbours share, is very large or very small. */
export function spell(value: number, digits = 3, size = Math.abs(value)): string {
  const notation = value !== 0 && (size >= 1e7 || size < 1e-3) ? "scientific" : "standard";
  return value.toLocaleString("en-US", { notation, maximumSignificantDigits: digits }).replace("E", "e");
}

/** An axis over a span, and the pixels that its longest tick needs. */
export function numberAxis([low, high]: Span): { scale: Plot.ScaleOptions; room: number } {
  const size = Math.max(-low, high);
  // Ticks that differ only in their last digits, as times do, gain nothing from an exponent.
  const offset = size > 1 && size < 1e14 && high - low < size / 1000;
  const tickFormat = (value: number): string => spell(value, 14, offset ? 1 : size);
  const step = 10 ** Math.floor(Math.log10((high - low) / 10 || size || 1));
  const letters = (end: number): number => tickFormat((2 * Math.round(end / step / 2) + 1) * step).length;
  return { scale: { domain: [low, high], tickFormat }, room: 16 + 7.2 * Math.max(4, letters(low), letters(high)) };
}

/** Both axes of a plot of numbers, with margins and gaps that hold their ticks. */
export function numberAxes(x: Span, y: Span, xLabel: string, yLabel: string): Plot.PlotOptions {
  const [across, up] = [numberAxis(x), numberAxis(y)];
  return {
    marginLeft: up.room,
    marginRight: Math.max(20, across.room / 2),
    x: { ...across.scale, label: xLabel, tickSpacing: Math.max(90, 1.5 * across.room) },
    y: { ...up.scale, label: yLabel, tickSpacing: 60 },
  };
}

/** Arithmetic and number formats that several pages use. */

/** A number drawn evenly from −size to size. */
export const jitter = (size: number): number => (2 * Math.random() - 1) * size;

export const column = (rows: readonly number[][], index: number): number[] => rows.map((row) => row[index] ?? NaN);

export const percent = (share: number): string => `${Math.round(100 * share)}%`;

export const withCommas = (value: number): string => value.toLocaleString("en");

export const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value) / values.length;

/** A number as text, with a proper minus sign. */
export const withMinus = (text: string): string => text.replaceAll("-", "−");

/** The size of the cosine between two vectors, or 0 if either is zero. */
export function alignment(a: readonly number[], b: readonly number[]): number {
  const dot = a.reduce((sum, value, i) => sum + value * (b[i] ?? 0), 0);
  return Math.min(1, Math.abs(dot) / (Math.hypot(...a) * Math.hypot(...b) || Infinity));
}

/** A number drawn evenly from −size to size. */
export const jitter = (size: number): number => (2 * Math.random() - 1) * size;

export const column = (rows: readonly number[][], index: number): number[] => rows.map((row) => row[index] ?? NaN);

export const percent = (share: number): string => `${Math.round(100 * share)}%`;

export const count = (value: number): string => value.toLocaleString("en");

/** The next rows of a stream that goes round `rows` until `limit`: one a frame at first, and ever more. */
export function nextRows(rows: readonly number[][], seen: number, limit: number): number[][] {
  const length = Math.min(1 + Math.floor(seen / 40), limit - seen);
  return Array.from({ length }, (_, i) => rows[(seen + i) % rows.length] ?? []);
}

/** The size of the cosine between two vectors, or 0 if either is zero. */
export function alignment(a: readonly number[], b: readonly number[]): number {
  const dot = a.reduce((sum, value, i) => sum + value * (b[i] ?? 0), 0);
  return Math.min(1, Math.abs(dot) / (Math.hypot(...a) * Math.hypot(...b) || Infinity));
}

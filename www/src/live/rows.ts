/** Which rows a run learns in its next frame. */

/** The number of rows in a frame. It starts at one, and grows with the rows seen. */
export const rowsPerFrame = (seen: number): number => 1 + Math.floor(seen / 40);

/** The next rows of a stream that repeats `rows` for ever. */
export const nextRows = (rows: readonly number[][], seen: number, length: number): number[][] =>
  Array.from({ length }, (_, i) => rows[(seen + i) % rows.length] ?? []);

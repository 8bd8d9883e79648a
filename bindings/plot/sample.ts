/** Chooses the rows to draw. */

/** How many rows a rare class keeps, if there is room. */
const LEAST_OF_CLASS = 20;

/** A fixed random number for each row, from the finaliser of MurmurHash3. */
function lot(row: number): number {
  let bits = Math.imul(row + 1, 0x9e3779b9);
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/**
 * The positions of `most` of `count` rows, in order. The sample is random, and the same on every call.
 * It holds every class of `labels`, unless they are more than `most`.
 */
export function sampleRows(count: number, most: number, labels?: ArrayLike<unknown> | null): number[] {
  const rows = Array.from({ length: count }, (_, row) => row);
  if (count <= most) return rows;
  const lots = Uint32Array.from(rows, lot);
  rows.sort((a, b) => (lots[a] as number) - (lots[b] as number));
  const classes = new Set(Array.from(labels ?? [])).size;
  const least = Math.max(1, Math.min(LEAST_OF_CLASS, Math.floor(most / 2 / classes)));
  const seen = new Map<unknown, number>();
  const reserved: number[] = [];
  const others: number[] = [];
  for (const row of rows) {
    const earlier = seen.get(labels?.[row]) ?? 0;
    seen.set(labels?.[row], earlier + 1);
    (earlier < least ? reserved : others).push(row);
  }
  return [...reserved, ...others].slice(0, most).sort((a, b) => a - b);
}

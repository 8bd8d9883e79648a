/** Thrown where data or a peer is absent. The table shows the reason. */
export class Skip extends Error {}

/** How long each program repeats its work. Every figure is the best run in that time. */
export const BUDGET_MS = 400;

/** Returns the least milliseconds that `work` took. */
export function best(work) {
  const end = performance.now() + BUDGET_MS;
  let least = Infinity;
  do {
    const start = performance.now();
    work();
    least = Math.min(least, performance.now() - start);
  } while (performance.now() < end);
  return least;
}

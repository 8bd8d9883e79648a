/** Thrown where data or a peer is absent. The table shows the reason. */
export class Skip extends Error {}

/** How long each program repeats its work. Slow work gets up to ten times as long, to run three times. */
export const BUDGET_MS = 400;

/** Returns the least milliseconds that `work` took. */
export function best(work, budget = BUDGET_MS) {
  globalThis.gc?.(); // what made the data must not be collected on this work's time
  const began = performance.now();
  let least = Infinity;
  for (let runs = 0; performance.now() - began < (runs < 3 ? 10 : 1) * budget; runs++) {
    const start = performance.now();
    work();
    least = Math.min(least, performance.now() - start);
  }
  return least;
}

/** Is `best` for work that gives a promise. It runs at least three times, since the first may start workers. */
export async function bestAsync(work, budget = 3 * BUDGET_MS) {
  const began = performance.now();
  let least = Infinity;
  for (let runs = 0; runs < 3 || performance.now() - began < budget; runs++) {
    const start = performance.now();
    await work();
    least = Math.min(least, performance.now() - start);
  }
  return least;
}

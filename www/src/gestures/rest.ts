import type { Sample, Source } from "./source.js";

const COUNT = 48;
/** From lying on a table, to being held in a hand. */
const TREMOR_SHARES = [0, 1 / 3, 2 / 3, 1];

/** Park and Miller's generator, from −1 to 1. Its seed is fixed, so that the same examples give the same model. */
function randomNumbers(): () => number {
  let state = 1;
  return () => {
    state = (state * 48271) % 2147483647;
    return (2 * state) / 2147483647 - 1;
  };
}

/** Made-up recordings of a device at rest, at any tilt, with noise and a slow sway. */
export function restRecordings({ channels, gravity, tremor }: Source, length: number): Sample[][] {
  const random = randomNumbers();
  return Array.from({ length: COUNT }, (_, i) => {
    const size = tremor * (TREMOR_SHARES[i % TREMOR_SHARES.length] ?? 0);
    const axes = channels.map(() => ({ tilt: random(), sway: random() }));
    const scale = gravity / Math.hypot(...axes.map(({ tilt }) => tilt));
    const pace = 0.2 + 0.15 * random();
    return Array.from({ length }, (_, t) =>
      axes.map(({ tilt, sway }) => scale * tilt + size * (random() + sway * Math.sin(pace * t))),
    );
  });
}

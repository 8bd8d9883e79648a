/** Samples a second. */
export const RATE = 200;

const phase = (time: number, hertz: number): number => (time * hertz) % 1;

/** Sources with a variance near 1. Their frequencies share no beat, which keeps them independent. */
export const sources: readonly { name: string; at: (time: number) => number }[] = [
  { name: "Hum", at: (time) => Math.SQRT2 * Math.sin(2 * Math.PI * phase(time, 4.27)) },
  { name: "Sawtooth", at: (time) => Math.sqrt(12) * (phase(time, 2.63) - 0.5) },
  { name: "Pulse", at: (time) => 3.2 * Math.exp(-(((phase(time, 1.51) - 0.5) / 0.07) ** 2)) - 0.4 },
];

/** A stretch of time, with a row for each moment. */
export interface Recording {
  times: number[];
  clean: number[][];
  mixed: number[][];
}

/** Samples `count` moments from sample `first` on. `mixture` has a row of gains for each sensor. */
export function record(first: number, count: number, mixture: number[][]): Recording {
  const times = Array.from({ length: count }, (_, i) => (first + i) / RATE);
  const clean = times.map((time) => sources.map(({ at }) => at(time)));
  const mixed = clean.map((row) =>
    mixture.map((gains) => gains.reduce((sum, gain, j) => sum + gain * (row[j] ?? 0), 0)),
  );
  return { times, clean, mixed };
}

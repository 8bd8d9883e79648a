import { RATE, type Sample } from "./source.js";

const PERIOD_MS = 1000 / RATE;
/** A longer pause, as in a hidden tab, is skipped and not filled in. */
const MAX_GAP_MS = 500;

/** Turns readings that come at any times into samples at the fixed rate, by linear interpolation. */
export function resampler(onSample: (sample: Sample) => void): (time: number, reading: Sample) => void {
  let previousTime = -Infinity;
  let previous: Sample = [];
  let due = 0;
  return (time, reading) => {
    if (time <= previousTime) return;
    if (time - previousTime > MAX_GAP_MS) due = time + PERIOD_MS;
    for (; due <= time; due += PERIOD_MS) {
      const weight = (time - due) / (time - previousTime);
      onSample(reading.map((value, i) => value + weight * ((previous[i] ?? value) - value)));
    }
    previousTime = time;
    previous = reading;
  };
}

import { type ExampleKind, isListOf } from "../examples/example.js";
import { picture, type Point } from "../examples/picture.js";

/** Samples in a second. */
export const RATE = 50;
/** The samples in an example. */
export const EXAMPLE_LENGTH = 2 * RATE;
/** The class of a device at rest, which the page teaches by itself. */
export const STILL = "still";

/** One value for each channel. */
export type Sample = number[];

export interface SourceEvents {
  onSample(sample: Sample): void;
  /** Says why no samples come. */
  onUnavailable(reason: string): void;
}

/** Where gestures come from. */
export interface Source {
  name: string;
  channels: string[];
  /** What a sample means, as the end of a sentence. */
  units: string;
  /** How to move, as the start of a sentence. */
  instruction: string;
  /** The size of a lively gesture, to which the traces are drawn. */
  fullScale: number;
  /** How far a hand at rest moves a channel. */
  tremor: number;
  /** The size of a sample at rest. */
  gravity: number;
  start(events: SourceEvents): void;
}

/** The samples as a line for each channel. */
export function traces(samples: readonly Sample[], { channels, fullScale }: Source): SVGElement {
  const height = (value = 0): number => 0.5 - 0.5 * Math.tanh(value / fullScale);
  const line = (channel: number): Point[] =>
    samples.map((sample, i) => [i / (EXAMPLE_LENGTH - 1), height(sample[channel])]);
  return picture(channels.map((_, channel) => [line(channel)]));
}

export function recordingsOf(source: Source): ExampleKind<Sample[]> {
  const isValue = (value: unknown): boolean => typeof value === "number" && Math.abs(value) < 1e6;
  const isSample = (value: unknown): boolean => isListOf(value, isValue) && value.length === source.channels.length;
  return {
    name: `${source.name} gestures`,
    reserved: [STILL],
    isData: (value): value is Sample[] => isListOf(value, isSample) && value.length === EXAMPLE_LENGTH,
    picture: (samples) => traces(samples, source),
  };
}

import { column } from "../numbers.js";
import { EXAMPLE_LENGTH, RATE, type Sample, type Source } from "./source.js";

/** A rest of this many samples is a pause. */
const PAUSE = RATE / 2;
/** A movement spans more than this many tremors. */
const MOVEMENT = 5;

/** Records one example. It waits for movement and starts again after a pause, so no rest is learned as a gesture. */
export class Recorder {
  readonly #source: Source;
  #recent: Sample[] = [];
  #samples: Sample[] = [];

  constructor(source: Source) {
    this.#source = source;
  }

  get progress(): number {
    return this.#samples.length / EXAMPLE_LENGTH;
  }

  /** Takes the next sample, and returns the example once it is whole. */
  push(sample: Sample): Sample[] | undefined {
    this.#recent = [...this.#recent, sample].slice(-PAUSE);
    if (this.#isMoving()) this.#samples.push(sample);
    else this.#samples = [];
    return this.#samples.length === EXAMPLE_LENGTH ? this.#samples : undefined;
  }

  #isMoving(): boolean {
    return this.#source.channels.some((_, channel) => {
      const values = column(this.#recent, channel);
      return Math.max(...values) - Math.min(...values) > MOVEMENT * this.#source.tremor;
    });
  }
}

import { taskQueue } from "../queue.js";
import { showError } from "../shell.js";
import type { Example } from "./example.js";

/**
 * Holds the model of a page's examples. It is learned afresh after each change, so nothing remains of a removed
 * example, and a reload gives the same model.
 */
export class Learner<Data, Model extends { dispose(): Promise<void> }> {
  readonly #fit: (examples: Example<Data>[]) => Promise<Model>;
  readonly #enqueue = taskQueue(showError);
  #model: Model | undefined;
  #latest: Example<Data>[] = [];
  #predictionPending = false;

  constructor(fit: (examples: Example<Data>[]) => Promise<Model>) {
    this.#fit = fit;
  }

  /** Learns the examples, unless newer ones come first, and then shows the model. No examples give no model. */
  learn(examples: Example<Data>[], show: (model: Model | undefined) => Promise<void>): void {
    this.#latest = examples;
    this.use(async (old) => {
      if (this.#latest !== examples) return;
      this.#model = undefined;
      await old?.dispose();
      if (examples.length > 0) this.#model = await this.#fit(examples);
      await show(this.#model);
    });
  }

  /** Runs a task when the model has learned all the changes so far. */
  use(task: (model: Model | undefined) => Promise<void>): void {
    void this.#enqueue(() => task(this.#model));
  }

  /** As `use`, for a task that reads the latest input. A moving hand asks many times, so requests that wait are merged. */
  predict(task: (model: Model | undefined) => Promise<void>): void {
    if (this.#predictionPending) return;
    this.#predictionPending = true;
    this.use((model) => {
      this.#predictionPending = false;
      return task(model);
    });
  }
}

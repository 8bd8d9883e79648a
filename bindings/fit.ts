/** A fit in progress: rows go in a piece at a time, and then the module trains a few milliseconds at a time. */
import { STATUSES } from "./abi.js";
import type { Handle } from "./handle.js";
import { printable } from "./notes.js";
import { ASYNC_FIELDS, FIELDS, splitArguments, type Request } from "./request.js";
import { toSource } from "./source.js";
import type { Fields, Progress, TrainResult } from "./types.js";

/** How long an asynchronous fit works before it lets other tasks run. */
export const SLICE_MS = 8;

/** Waits for a new task. A timer would be slowed to one a second in a hidden tab. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

class Fit {
  /** Null while the rows are going in. */
  progress: Progress | null = null;
  /** Null until the fit has ended. */
  result: TrainResult | null = null;

  private readonly request: Request;
  private fed = false;

  constructor(
    private readonly handle: Handle,
    rows: unknown,
    labels: unknown,
    fields: Fields,
  ) {
    this.request = handle.trainingRequest(toSource(rows, fields, null), labels);
  }

  finish(): TrainResult {
    while (!this.result) this.advance();
    return this.result;
  }

  /** Lets other tasks run, and then works for one slice of time. */
  async slice(signal?: AbortSignal): Promise<void> {
    await nextTask();
    signal?.throwIfAborted();
    const deadline = performance.now() + SLICE_MS;
    do this.advance();
    while (!this.result && performance.now() < deadline);
  }

  private advance(): void {
    const { request } = this;
    const { engine, id } = this.handle;
    if (!this.fed) {
      this.fed = request.feed(engine.exports.feed, engine.exports.begin);
      return;
    }
    const status = STATUSES[engine.check(engine.exports.train(id))] as (typeof STATUSES)[number];
    const [steps, cost, fraction] = engine.replyNumbers() as unknown as [number, number, number];
    this.progress = { steps, cost, fraction };
    if (status === "unfinished") return;
    const notes = [...printable(request.source.notes), ...this.handle.takeNotes()];
    this.result = { status, steps, cost, ...(notes.length > 0 && { notes }) };
  }
}

export function fitAtOnce(handle: Handle, rows: unknown, second: unknown, third: unknown): TrainResult {
  handle.requireIdle();
  try {
    return new Fit(handle, rows, ...splitArguments(second, third, FIELDS)).finish();
  } finally {
    handle.endFit();
  }
}

/** Yields the fit after each slice of training. By the last, the model is idle again. */
export async function* fitInSlices(
  handle: Handle,
  rows: unknown,
  second: unknown,
  third: unknown,
): AsyncGenerator<Fit, void> {
  handle.requireIdle();
  const [labels, { signal, onProgress, ...fields }] = splitArguments(second, third, ASYNC_FIELDS);
  signal?.throwIfAborted();
  handle.fitting = true;
  let fit: Fit;
  try {
    fit = new Fit(handle, rows, labels, fields);
    for (;;) {
      await fit.slice(signal);
      if (fit.result) break;
      if (!fit.progress) continue;
      onProgress?.(fit.progress);
      yield fit;
    }
  } finally {
    handle.endFit();
  }
  onProgress?.(fit.progress as Progress);
  yield fit;
}

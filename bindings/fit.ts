/** A fit in progress: rows go in a piece at a time, and then the module trains a few milliseconds at a time. */
import { STATUSES } from "./abi.js";
import type { Handle } from "./handle.js";
import { ASYNC_FIELDS, FIELDS, splitArguments, type Request } from "./request.js";
import type { Source } from "./source.js";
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

export function withNotes(result: TrainResult, source: Source): TrainResult {
  const notes = source.notes?.() ?? [];
  return notes.length > 0 ? { ...result, notes } : result;
}

class Fit {
  /** Null while the rows are going in. */
  progress: Progress | null = null;
  /** Null until the fit has ended. */
  result: TrainResult | null = null;

  private readonly request: Request;
  private readonly pieceRows: number;
  private fed = 0;

  constructor(
    private readonly handle: Handle,
    rows: unknown,
    labels: unknown,
    fields: Fields,
  ) {
    this.request = handle.trainingRequest(rows, labels, fields, null);
    this.pieceRows = this.request.begin();
  }

  finish(): TrainResult {
    while (!this.result) this.advance();
    return this.result;
  }

  /** Lets other tasks run, and then works for one slice of time. */
  async slice(signal?: AbortSignal): Promise<void> {
    await nextTask();
    signal?.throwIfAborted();
    // Another call on the model in the meantime has declared names of its own.
    if (this.feeding) this.request.declare();
    const deadline = performance.now() + SLICE_MS;
    do this.advance();
    while (!this.result && performance.now() < deadline);
  }

  private get feeding(): boolean {
    return this.fed < this.request.source.rows;
  }

  private advance(): void {
    const { request } = this;
    const { engine, id } = this.handle;
    if (this.feeding) {
      this.fed = request.sendPiece(engine.exports.feed, this.fed, this.pieceRows, 0);
      return;
    }
    const status = STATUSES[engine.check(engine.exports.train(id))] as (typeof STATUSES)[number];
    const [steps, cost, fraction] = engine.replyNumbers() as unknown as [number, number, number];
    this.progress = { steps, cost, fraction };
    if (status === "unfinished") return;
    this.result = withNotes({ status, steps, cost }, request.source);
  }
}

export function fitAtOnce(handle: Handle, rows: unknown, second: unknown, third: unknown): TrainResult {
  handle.requireIdle();
  try {
    return new Fit(handle, rows, ...splitArguments(second, third, FIELDS)).finish();
  } finally {
    handle.endLearning();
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
    handle.endLearning();
  }
  onProgress?.(fit.progress as Progress);
  yield fit;
}

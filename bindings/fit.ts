/** A fit in progress: rows go in a piece at a time, and then the module trains a few milliseconds at a time. */
import { STATUSES } from "./abi.js";
import type { Engine } from "./engine.js";
import type { Handle } from "./handle.js";
import { printable } from "./notes.js";
import { nextTask } from "./platform.js";
import { ASYNC_FIELDS, splitArguments } from "./request.js";
import { toSource } from "./source.js";
import type { AsyncOptions, Fields, Progress, TrainResult } from "./types.js";

/** How long an asynchronous fit works before it lets other tasks run. */
export const SLICE_MS = 8;

/** What follows a bounded piece of work. It has no progress while the rows are going in, and the last has a result. */
export interface Piece<Result> {
  progress?: Progress;
  result?: Result;
  /** The handle of an unfinished job, which may have tasks to lend, and whether it can only wait for those. */
  job?: number;
  waiting?: boolean;
}

export function replyProgress(engine: Engine): Progress {
  const [steps, cost, fraction] = engine.replyNumbers() as unknown as [number, number, number];
  return { steps, cost, fraction };
}

export function atOnce<Result>(pieces: Iterable<Piece<Result>>): Result {
  let result;
  for ({ result } of pieces);
  return result as Result;
}

export async function resultOf<Result>(slices: AsyncIterable<Piece<Result>>): Promise<Result> {
  let result;
  for await ({ result } of slices);
  return result as Result;
}

/** Works a slice of time at a go, and lets other tasks run in between. It yields each slice's progress. */
export async function* inSlices<Result>(
  engine: Engine,
  pieces: Iterable<Piece<Result>>,
  { signal, onProgress }: AsyncOptions,
): AsyncGenerator<Piece<Result>, void> {
  signal?.throwIfAborted();
  let deadline = 0;
  for await (const piece of engine.spread?.(pieces) ?? pieces) {
    if (!piece.result && performance.now() < deadline) continue;
    if (piece.progress) {
      onProgress?.(piece.progress);
      yield piece;
    }
    if (piece.result) return;
    await nextTask();
    signal?.throwIfAborted();
    deadline = performance.now() + SLICE_MS;
  }
}

/** By the last piece, the model is idle again. */
export function* fit(handle: Handle, rows: unknown, labels: unknown, fields: Fields): Generator<Piece<TrainResult>> {
  const { engine } = handle;
  const { exports } = engine;
  let last: Piece<TrainResult> | undefined;
  handle.requireIdle();
  handle.fitting = true;
  try {
    const request = handle.trainingRequest(toSource(rows, fields, null, handle.channels), labels);
    do yield {};
    while (!request.feed(exports.feed, exports.begin));
    while (!last) {
      const status = STATUSES[engine.check(exports.train(handle.id))] as (typeof STATUSES)[number];
      const progress = replyProgress(engine);
      if (status === "unfinished" || status === "waiting") {
        yield { progress, job: handle.id, waiting: status === "waiting" };
        continue;
      }
      const notes = [...printable(request.source.notes), ...handle.takeNotes()];
      last = { progress, result: { status, steps: progress.steps, cost: progress.cost, ...(notes[0] && { notes }) } };
    }
  } finally {
    handle.endFit();
  }
  yield last;
}

export function fitInSlices(
  handle: Handle,
  rows: unknown,
  second: unknown,
  third: unknown,
): AsyncIterable<Piece<TrainResult>> {
  const [labels, settings] = splitArguments(second, third, ASYNC_FIELDS);
  return inSlices(handle.engine, fit(handle, rows, labels, settings), settings);
}

/** Cross-validation. The module deals the folds and computes the metrics, and this file only sends it the rows. */
import { toJSON } from "./engine.js";
import { nextTask, SLICE_MS } from "./fit.js";
import type { Handle } from "./handle.js";
import { printable } from "./notes.js";
import { ASYNC_FIELDS, FIELDS, Request, splitArguments } from "./request.js";
import { toSource, type Source } from "./source.js";
import type { AsyncOptions, EvaluateOptions, Evaluation, Progress } from "./types.js";
import { isDataFrame } from "./records.js";
import { asList, isItem } from "./values.js";

const PLAN_FIELDS = ["folds", "groups"];

/** The arguments of a call, in the form that the module or a worker takes. */
interface Task extends AsyncOptions {
  source: Source;
  labels: unknown;
  plan: { folds: unknown; groups: unknown };
}

/** A group as JSON can carry it. Null stands for none. */
function plainGroup(group: unknown): unknown {
  const value = group instanceof Date ? group.getTime() : group;
  if (typeof value === "bigint" || typeof value === "boolean") return String(value);
  return value === undefined || Number.isNaN(value) ? null : value;
}

/** The module takes the groups from their column, so objects must send it whatever the settings leave out. */
function withGroupColumn(rows: unknown, fields: EvaluateOptions, name: string): EvaluateOptions {
  const { columns, ignore } = fields;
  const picked = columns && (isDataFrame(rows) || (Array.isArray(rows) && isItem(rows[0])));
  return {
    ...fields,
    columns: picked ? [...new Set([...columns, name])] : columns,
    ignore: ignore?.filter((other) => other !== name),
  };
}

export function readTask(rows: unknown, second: unknown, third: unknown, allowed = ASYNC_FIELDS): Task {
  const [labels, settings] = splitArguments(second, third, [...allowed, ...PLAN_FIELDS]);
  const { folds, groups: given, signal, onProgress, ...fields } = settings as EvaluateOptions & AsyncOptions;
  const list = asList(given);
  const groups = list ? Array.from(list, plainGroup) : given;
  const source = toSource(rows, typeof given === "string" ? withGroupColumn(rows, fields, given) : fields, null);
  return { source, labels: labels ?? source.labels ?? null, plan: { folds, groups }, signal, onProgress };
}

/** Keeps what only plots need out of a printed result, and out of its JSON. */
export function hideHeldOut<Result>(result: Result): Result {
  return Object.defineProperty(result, "heldOut", { enumerable: false });
}

/** Yields after each bounded piece of the work: null while the rows are going in, and then the progress. */
function* evaluateInPieces(handle: Handle, { source, labels, plan }: Task): Generator<Progress | null, Evaluation> {
  const { engine } = handle;
  const { exports } = engine;
  const begin = (): number => engine.check(exports.beginEvaluation(handle.id, source.rows, engine.put(toJSON(plan))));
  const target = {
    engine,
    id: begin(),
    cancel() {
      exports.endEvaluation(this.id);
      this.id = begin();
    },
  };
  try {
    const request = new Request(target, source, labels, handle.teaching);
    while (!request.feed(exports.feedEvaluation)) yield null;
    while (engine.check(exports.evaluate(target.id)) === 0) {
      const [steps, cost, fraction] = engine.replyNumbers() as unknown as [number, number, number];
      yield { steps, cost, fraction };
    }
    const evaluation = engine.replyJSON() as Evaluation;
    evaluation.notes = printable([...(source.notes ?? []), ...evaluation.notes]);
    return hideHeldOut(evaluation);
  } finally {
    exports.endEvaluation(target.id);
  }
}

export function evaluateAtOnce(handle: Handle, rows: unknown, second: unknown, third: unknown): Evaluation {
  const pieces = evaluateInPieces(handle, readTask(rows, second, third, FIELDS));
  for (;;) {
    const piece = pieces.next();
    if (piece.done) return piece.value;
  }
}

export async function evaluateInSlices(handle: Handle, task: Task): Promise<Evaluation> {
  const pieces = evaluateInPieces(handle, task);
  let progress: Progress | null = null;
  let deadline = 0;
  for (let piece = pieces.next(); ; piece = pieces.next()) {
    if (piece.done) {
      if (progress) task.onProgress?.(progress);
      return piece.value;
    }
    progress = piece.value;
    if (performance.now() < deadline) continue;
    try {
      if (progress) task.onProgress?.(progress);
      await nextTask();
      task.signal?.throwIfAborted();
    } catch (error) {
      pieces.throw(error); // It frees the evaluation, and throws the error on.
    }
    deadline = performance.now() + SLICE_MS;
  }
}

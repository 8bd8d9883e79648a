/** Cross-validation. The module deals the folds and computes the metrics, and this file only sends it the rows. */
import { PIECE_BYTES } from "./abi.js";
import { toJSON } from "./engine.js";
import { HebbError } from "./errors.js";
import { nextTask, SLICE_MS } from "./fit.js";
import type { Handle } from "./handle.js";
import { encodeLabels } from "./labels.js";
import { frameRecords, fromRecords, isDataFrame, itemRecords, type Records } from "./records.js";
import { ASYNC_FIELDS, FIELDS, Request, splitArguments } from "./request.js";
import { toSource, type Source } from "./source.js";
import type { AsyncOptions, EvaluateOptions, Evaluation, Fields, Progress } from "./types.js";
import { isItem, isList } from "./values.js";

const PLAN_FIELDS = ["folds", "groups"];

/** The arguments of a call, in the form that the module or a worker takes. */
interface Task extends AsyncOptions {
  source: Source;
  labels: unknown;
  plan: { folds: unknown; groups: unknown };
}

function recordsOf(rows: unknown): Records | null {
  if (isDataFrame(rows)) return frameRecords(rows);
  return Array.isArray(rows) && isItem(rows[0]) ? itemRecords(rows) : null;
}

/** A group as JSON can carry it. Null stands for none. */
function plainGroup(group: unknown): unknown {
  const value = group instanceof Date ? group.getTime() : group;
  if (typeof value === "bigint" || typeof value === "boolean") return String(value);
  return value === undefined || Number.isNaN(value) ? null : value;
}

/** A field of groups may hold text, so it is taken out of objects here. The module finds a column of a matrix itself. */
function separateGroups(rows: unknown, fields: Fields, groups: unknown): [source: Source, groups: unknown] {
  const records = recordsOf(rows);
  if (typeof groups !== "string" || !records) {
    return [toSource(rows, fields, null), isList(groups) ? Array.from(groups, plainGroup) : groups];
  }
  if (!records.names.includes(groups)) {
    throw new HebbError("shape", `row 1 has no column ${JSON.stringify(groups)} to take the groups from`);
  }
  const cells = records.column(groups);
  const isOther = (name: string): boolean => name !== groups || name === fields.label;
  const others = { ...records, names: records.names.filter(isOther) };
  const source = fromRecords(others, { ...fields, columns: fields.columns?.filter(isOther) }, null);
  return [source, Array.from({ length: records.rows }, (_, row) => plainGroup(cells(row)))];
}

export function readTask(rows: unknown, second: unknown, third: unknown, allowed = ASYNC_FIELDS): Task {
  const [labels, settings] = splitArguments(second, third, [...allowed, ...PLAN_FIELDS]);
  const { folds, groups: given, signal, onProgress, ...fields } = settings as EvaluateOptions & AsyncOptions;
  const [source, groups] = separateGroups(rows, fields, given);
  return { source, labels: labels ?? source.labels ?? null, plan: { folds, groups }, signal, onProgress };
}

export function withSourceNotes(evaluation: Evaluation, source: Source): Evaluation {
  return { ...evaluation, notes: [...(source.notes?.() ?? []), ...evaluation.notes] };
}

/** Yields after each bounded piece of the work: null while the rows are going in, and then the progress. */
function* evaluateInPieces(handle: Handle, { source, labels, plan }: Task): Generator<Progress | null, Evaluation> {
  const { engine } = handle;
  const { exports } = engine;
  const id = engine.check(exports.beginEvaluation(handle.id, source.rows, engine.put(toJSON(plan))));
  try {
    const request = new Request(engine, id, source, labels === null ? null : encodeLabels(labels, source.rows));
    const pieceRows = Math.ceil(PIECE_BYTES / (8 * source.cols + 4));
    for (let fed = 0; fed < source.rows;) {
      fed = request.sendPiece(exports.feedEvaluation, fed, pieceRows, 0);
      yield null;
    }
    while (engine.check(exports.evaluate(id)) === 0) {
      const [steps, cost, fraction] = engine.replyNumbers() as unknown as [number, number, number];
      yield { steps, cost, fraction };
    }
    return withSourceNotes(engine.replyJSON() as Evaluation, source);
  } finally {
    exports.endEvaluation(id);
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

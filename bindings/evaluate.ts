/** Cross-validation. The module deals the folds and computes the metrics, and this file only sends it the rows. */
import { toJSON } from "./engine.js";
import { replyProgress, type Piece } from "./fit.js";
import type { Handle } from "./handle.js";
import { printable } from "./notes.js";
import { ASYNC_FIELDS, Request, splitArguments } from "./request.js";
import { toSource, type Source } from "./source.js";
import type { AsyncOptions, EvaluateOptions, Evaluation } from "./types.js";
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

export function* evaluate<Result>(handle: Handle, { source, labels, plan }: Task): Generator<Piece<Result>> {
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
    while (!request.feed(exports.feedEvaluation)) yield {};
    let progress;
    while (engine.check(exports.evaluate(target.id)) === 0) yield { progress: (progress = replyProgress(engine)) };
    const evaluation = engine.replyJSON() as Evaluation;
    evaluation.notes = printable([...(source.notes ?? []), ...evaluation.notes]);
    yield { progress, result: hideHeldOut(evaluation) as Result };
  } finally {
    exports.endEvaluation(target.id);
  }
}

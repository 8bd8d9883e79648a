/** Cross-validation. The module deals the folds and computes the metrics, and this file only sends it the rows. */
import { STATUSES } from "./abi.js";
import { toJSON } from "./engine.js";
import { replyProgress, type Piece } from "./fit.js";
import type { Handle } from "./handle.js";
import { printable } from "./notes.js";
import { ASYNC_FIELDS, Request, splitArguments } from "./request.js";
import { toSource, type Source } from "./source.js";
import type { AsyncOptions, EvaluateOptions, Evaluation } from "./types.js";

/** The result of the export `evaluate` once it has the metrics. */
const ENDED = 1;

/** The arguments of a call, in the form that the module or a worker takes. */
interface EvaluationCall extends AsyncOptions {
  source: Source;
  labels: unknown;
  plan: { folds: unknown; groups: unknown };
}

export function readEvaluation(
  channels: number,
  rows: unknown,
  second: unknown,
  third: unknown,
  allowed = ASYNC_FIELDS,
): EvaluationCall {
  const [labels, settings] = splitArguments(second, third, [...allowed, "folds"]);
  const { folds, signal, onProgress } = settings as EvaluateOptions & AsyncOptions;
  const source = toSource(rows, settings, null, channels);
  const plan = { folds, groups: source.groups };
  source.groups = undefined; // each fit gets its own from the plan
  return { source, labels: labels ?? source.labels ?? null, plan, signal, onProgress };
}

/** Keeps what only plots need out of a printed result, and out of its JSON. */
export function hideHeldOut<Result>(result: Result): Result {
  return Object.defineProperty(result, "heldOut", { enumerable: false });
}

export function* evaluate<Result>(handle: Handle, { source, labels, plan }: EvaluationCall): Generator<Piece<Result>> {
  const { engine } = handle;
  const { exports } = engine;
  const begin = (): number => engine.check(exports.beginEvaluation(handle.id, source.rows, engine.put(toJSON(plan))));
  const recipient = {
    engine,
    id: begin(),
    cancel() {
      exports.endEvaluation(this.id);
      this.id = begin();
    },
  };
  try {
    const request = new Request(recipient, source, labels, handle.labelFlag);
    while (!request.feed(exports.feedEvaluation)) yield {};
    let progress;
    for (let status; (status = engine.check(exports.evaluate(recipient.id))) !== ENDED;) {
      progress = replyProgress(engine);
      yield { progress, job: recipient.id, waiting: STATUSES[status] === "waiting" };
    }
    const evaluation = engine.replyJSON() as Evaluation;
    evaluation.notes = printable([...(source.notes ?? []), ...evaluation.notes]);
    yield { progress, result: hideHeldOut(evaluation) as Result };
  } finally {
    exports.endEvaluation(recipient.id);
  }
}

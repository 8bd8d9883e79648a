/** Lends the tasks of a fit or an evaluation to a pool. The module decides what they are, and this file only moves their bytes. */
import type { Engine } from "../engine.js";
import type { Piece } from "../fit.js";
import type { Lender, Pool } from "./pool.js";

function lenderOf(engine: Engine, job: number): Lender {
  const { exports } = engine;
  const putResult = (result: Uint8Array): number => {
    try {
      return engine.put(result);
    } catch {
      return 0; // the job may yet have the memory to do the task itself
    }
  };
  return {
    spare: () => engine.check(exports.spareTasks(job)),
    lend() {
      const loan = engine.check(exports.lendTask(job));
      if (loan === 0) return null;
      const work = engine.replyBytes().slice();
      const settle = (result: unknown): void => {
        engine.check(exports.returnTask(job, loan, result ? putResult(result as Uint8Array) : 0));
      };
      return { work, transfer: [work.buffer], settle };
    },
  };
}

export async function* lendTasks<Result>(
  pool: Pool,
  engine: Engine,
  pieces: Iterable<Piece<Result>>,
): AsyncGenerator<Piece<Result>, void> {
  let lender: Lender | undefined;
  try {
    for (const piece of pieces) {
      if (piece.job) await pool.exchange((lender ??= lenderOf(engine, piece.job)), piece.waiting === true);
      yield piece;
    }
  } finally {
    if (lender) pool.withdraw(lender);
  }
}

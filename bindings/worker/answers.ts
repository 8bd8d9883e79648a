/**
 * Spreads the answers to a large batch over a pool, whose workers each get the model's file and some rows. Many models
 * answer faster than their rows can be copied, so a trial on the first rows decides.
 */
import type { Handle } from "../handle.js";
import type { Model } from "../model.js";
import { divide, joinAnswers, rowsOf, type Answer, type Divisible } from "./batch.js";
import { buffersOf } from "./extra-thread.js";
import { invoke } from "./invoke.js";
import type { Lender, Loan, Pool } from "./pool.js";

/** A batch of fewer values is not even tried. */
const LEAST_VALUES = 1 << 15;
/** The trial takes one row in so many. */
const TRIAL_SHARE = 128;
/** The least time on one thread that is worth spreading. */
const LEAST_MS = 30;
/** How many times as long as their copying the answers must take. */
const LEAST_GAIN = 2;
/** The time of a part that is answered in place, and the least of one that is lent. */
const OWN_PART_MS = 2;
const LENT_PART_MS = 5;

interface Call {
  model: Model;
  name: string;
  /** The arguments that follow the rows. */
  rest: unknown[];
}

function timed<T>(work: () => T): [result: T, milliseconds: number] {
  const start = performance.now();
  return [work(), performance.now() - start];
}

function answer({ model, name, rest }: Call, rows: unknown): Answer {
  return invoke(model, name, [rows, ...rest]) as Answer;
}

/** The milliseconds that a row takes, or 0 if the batch is better answered whole. */
function tryRows(call: Call, batch: Divisible): number {
  const rows = Math.ceil(batch.rows / TRIAL_SHARE);
  const part = batch.part(0, rows);
  const isQuick = (milliseconds: number): boolean => (milliseconds / rows) * batch.rows < LEAST_MS;
  const [answers, cold] = timed(() => answer(call, part));
  // The samples of a recording have one answer between them.
  if (isQuick(cold) || rowsOf(answers) !== rows) return 0;
  const warm = Math.min(cold, timed(() => answer(call, part))[1]);
  const [, copying] = timed(() => structuredClone([part, answers]));
  return isQuick(warm) || warm < LEAST_GAIN * copying ? 0 : warm / rows;
}

/** The answers to one batch. Each thread takes its next part from the front of the rows that are left. */
class Spread implements Lender {
  private readonly answers: Answer[] = [];
  private readonly file: Uint8Array;
  private readonly leastLent: number;
  private next = 0;
  private lent = 0;

  constructor(
    private readonly pool: Pool,
    private readonly call: Call,
    private readonly batch: Divisible,
    private readonly rowMs: number,
  ) {
    const [file, saving] = timed(() => call.model.save());
    this.file = file;
    // Each lent part has the file copied and loaded, which takes a few times as long as saving it.
    this.leastLent = Math.ceil(Math.max(LENT_PART_MS, 8 * saving) / rowMs);
  }

  async run(): Promise<Answer> {
    const { pool, batch } = this;
    try {
      while (this.left > 0 || this.lent > 0) {
        await pool.exchange(this, this.left === 0);
        if (this.left === 0) continue;
        this.answers.push(answer(this.call, batch.part(...this.take(Math.ceil(OWN_PART_MS / this.rowMs)))));
      }
    } finally {
      pool.withdraw(this);
    }
    return joinAnswers(this.answers);
  }

  spare(): number {
    return Math.floor(this.left / (2 * this.leastLent));
  }

  lend(): Loan | null {
    if (this.spare() === 0) return null;
    const { call, batch, file } = this;
    const [from, to] = this.take(Math.max(this.leastLent, Math.floor(this.left / (2 * (1 + this.pool.size)))));
    const place = this.answers.push([]) - 1;
    const part = batch.part(from, to);
    const settle = (result: unknown): void => {
      this.answers[place] = (result as Answer | null) ?? answer(call, batch.part(from, to));
      this.lent--;
    };
    this.lent++;
    return { work: { file, name: call.name, args: [part, ...call.rest] }, transfer: buffersOf(part), settle };
  }

  private get left(): number {
    return this.batch.rows - this.next;
  }

  private take(rows: number): [from: number, to: number] {
    const from = this.next;
    this.next = Math.min(from + rows, this.batch.rows);
    return [from, this.next];
  }
}

/** Divides the rows of a large call of an operation. Windows depend on earlier rows, and a fit may end between two parts. */
function divideCall({ model, name }: Call, handle: Handle, rows: unknown): Divisible | null {
  const batch = divide(rows);
  if (!batch || batch.rows * batch.cols < LEAST_VALUES) return null;
  if (handle.signalForm === "windows" || handle.fitting) return null;
  return (model.info().operations as string[]).includes(name) ? batch : null;
}

/** Calls any method of a model, and spreads the call if that pays. */
export async function spreadAnswers(
  pool: Pool,
  model: Model,
  handle: Handle,
  name: string,
  args: unknown[],
): Promise<unknown> {
  const [rows, ...rest] = args;
  const call = { model, name, rest };
  try {
    const batch = divideCall(call, handle, rows);
    const rowMs = batch ? tryRows(call, batch) : 0;
    if (batch && rowMs > 0) return await new Spread(pool, call, batch, rowMs).run();
  } catch {
    // The whole batch gives the error again, with the right row's number.
  }
  return invoke(model, name, args);
}

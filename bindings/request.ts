/** Turns the arguments of a call into rows and labels, and sends them in pieces. */
import { DECLARED, FLOAT64, GROUPED, LABELLED, MORE, PIECE_BYTES, TABLE, TARGETS, type RowsCall } from "./abi.js";
import type { Engine } from "./engine.js";
import { describe, HebbError } from "./errors.js";
import { encodeGroups } from "./groups.js";
import { encodeLabels, type Coded } from "./labels.js";
import type { Sink } from "./output.js";
import { SELECTION, type Source } from "./source.js";
import type { AsyncOptions, Fields } from "./types.js";
import { isItem } from "./values.js";

export const FIELDS = ["label", "columns", "groups", ...SELECTION];
export const ASYNC_FIELDS = [...FIELDS, "signal", "onProgress"];

/** Splits what follows the rows in a call: labels, settings, or labels and then settings. */
export function splitArguments(
  second: unknown,
  third: unknown,
  allowed: readonly string[],
): [labels: unknown, settings: Fields & AsyncOptions] {
  const isSettings = isItem(second) && !(Symbol.iterator in second);
  const settings: Record<string, unknown> = { ...(isSettings && second), ...(third as object | undefined) };
  for (const name in settings) {
    if (!allowed.includes(name)) {
      throw new HebbError("option", `unknown setting ${JSON.stringify(name)}: this call takes ${allowed.join(", ")}`);
    }
    const value = settings[name];
    const byNumber = SELECTION.includes(name as never);
    if (value === undefined || !(byNumber || name === "columns")) continue;
    if (
      !Array.isArray(value) ||
      !value.every((item) => typeof item === "string" || (byNumber && Number.isInteger(item)))
    ) {
      throw new HebbError("option", `${name} must be an array of names, not ${describe(value)}`);
    }
  }
  return [isSettings ? undefined : second, settings];
}

/** A model or an evaluation, to which rows are sent. */
export interface Recipient {
  readonly engine: Engine;
  readonly id: number;
  /** Set for a model that reads a signal, and so takes a batch in one piece. */
  readonly signalForm?: string | undefined;
  /** The mark of the request whose declaration it holds. */
  declaredBy?: object;
  /** Forgets the pieces that it has been sent. */
  cancel: () => void;
}

/** The module answers fastest in blocks of so many rows. */
const BLOCK_ROWS = 64;

function rowsPerPiece(rowBytes: number): number {
  const rows = Math.ceil(PIECE_BYTES / (rowBytes + 4));
  return rows < BLOCK_ROWS ? rows : rows - (rows % BLOCK_ROWS);
}

/** A batch on its way to one recipient. */
export class Request {
  /** What the module returned for the latest piece. */
  result = 0;
  /** Whether all the rows must go in one piece, as they do for any signal. */
  whole = false;

  readonly #labels: Coded | null;
  readonly #groups: Int32Array | null;
  #mark = {};
  #flags = 0;
  #sent = 0;
  /** 0 until the first piece is due. */
  #pieceRows = 0;

  constructor(
    private readonly recipient: Recipient,
    readonly source: Source,
    labels: unknown = null,
    labelFlag = 0,
  ) {
    this.#labels =
      labels === null ? null : encodeLabels(labels, source.rows, (source.flags & TABLE) !== 0, labelFlag === TARGETS);
    this.#groups = Array.isArray(source.groups) ? encodeGroups(source.groups, source.rows) : null;
  }

  /** Sends a piece for a fit, which `begin` starts, or for an evaluation. Returns true once it wants no more. */
  feed(call: RowsCall, begin?: (model: number, rows: number, cols: number, flags: number) => number): boolean {
    if (!this.#advance(call, 0, undefined, begin)) return false;
    // A result other than 0 asks for all the rows again.
    this.#sent = 0;
    return this.result === 0;
  }

  /** Returns the number of notes that are waiting. */
  step(): number {
    while (!this.#advance(this.recipient.engine.exports.step, MORE));
    return this.result;
  }

  answer(call: RowsCall, sink: Sink): unknown {
    while (!this.#advance(call, 0, sink));
    return sink.result();
  }

  /**
   * Does a bounded piece of work, and returns true after the last row. `more` flags all pieces but the last.
   * An empty batch is sent too, so that the module has its say on it.
   */
  #advance(call: RowsCall, more: number, sink?: Sink, begin?: Parameters<Request["feed"]>[1]): boolean {
    const { recipient, source } = this;
    if (source.prepare?.() === false) return false;
    const { engine, id } = recipient;
    const { rows, cols } = source;
    // Another call on the model between two pieces may have declared names of its own.
    if (recipient.declaredBy !== this.#mark) this.#declare();
    const flags = this.#flags;
    const rowBytes = cols * (flags & FLOAT64 ? 8 : 4);
    if (begin) this.#pieceRows ||= engine.check(begin(id, rows, cols, flags));
    else this.#pieceRows ||= this.whole || recipient.signalForm ? rows : rowsPerPiece(rowBytes);

    const from = this.#sent;
    const to = Math.min(from + this.#pieceRows, rows);
    const address = engine.reserve((to - from) * (rowBytes + (this.#groups ? 12 : 8)) + 4);
    const copied =
      flags & FLOAT64
        ? source.copy(engine.f64, address >>> 3, from, to)
        : source.copy(engine.f32, address >>> 2, from, to);
    if (!copied) {
      if (!sink) recipient.cancel();
      this.#mark = {};
      this.#sent = 0;
      this.#pieceRows = 0;
      return false;
    }
    const codes = this.#labels?.codes.subarray(from, to);
    let end = address + (to - from) * rowBytes;
    if (flags & TARGETS) end += end % 8;
    if (codes && flags & TARGETS) engine.f64.set(codes, end >>> 3);
    else if (codes) engine.i32.set(codes, end >>> 2);
    if (this.#groups) engine.i32.set(this.#groups.subarray(from, to), (end + (codes?.byteLength ?? 0)) >>> 2);
    this.result = engine.check(call(id, to - from, cols, flags | (to < rows ? more : 0), from));
    // The samples of a recording have one answer between them.
    sink?.take(from, engine.replyRows, this.result, to - from < rows ? rows : engine.replyRows);
    this.#sent = to;
    return to === rows;
  }

  /** Declares the batch's column names, groups, words and classes, if it has any. */
  #declare(): void {
    const { recipient, source } = this;
    const { engine, id } = recipient;
    const { columns, declared } = source;
    const groups = this.#groups ? undefined : source.groups;
    recipient.declaredBy = this.#mark;
    this.#flags = source.flags | (this.#labels ? (this.#labels.classes ? LABELLED : TARGETS) : 0);
    if (this.#groups) this.#flags |= GROUPED;
    if (!columns && !this.#labels && groups === undefined && Object.keys(declared).length === 0) return;
    this.#flags |= DECLARED;
    const text = JSON.stringify({ ...declared, columns, groups, classes: this.#labels?.classes });
    engine.check(engine.exports.declare(id, engine.put(text)));
  }
}

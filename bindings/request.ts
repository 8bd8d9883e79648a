/** Turns the arguments of a call into rows and labels, and sends them in pieces. */
import { DECLARED, FLOAT64, LABELLED, MORE, PIECE_BYTES, type RowsCall } from "./abi.js";
import { toJSON, type Engine } from "./engine.js";
import { describe, HebbError } from "./errors.js";
import type { Coded } from "./labels.js";
import type { Sink } from "./output.js";
import type { Source } from "./source.js";
import type { AsyncOptions, Fields } from "./types.js";
import { isItem } from "./values.js";

export const FIELDS = ["label", "columns"];
export const ASYNC_FIELDS = [...FIELDS, "signal", "onProgress"];

/** Splits what follows the rows in a call: labels, settings, or labels and then settings. */
export function splitArguments(
  second: unknown,
  third: unknown,
  allowed: readonly string[],
): [labels: unknown, settings: Fields & AsyncOptions] {
  const labels = isItem(second) ? undefined : second;
  const settings: Record<string, unknown> = { ...(isItem(second) && second), ...(third as object | undefined) };
  for (const name in settings) {
    if (!allowed.includes(name)) {
      throw new HebbError("option", `unknown setting ${JSON.stringify(name)}: this call takes ${allowed.join(", ")}`);
    }
  }
  const { columns } = settings;
  if (columns !== undefined && !(Array.isArray(columns) && columns.every((name) => typeof name === "string"))) {
    throw new HebbError("option", `columns must be an array of names, not ${describe(columns)}`);
  }
  return [labels, settings];
}

/** A batch on its way to one model. */
export class Request {
  readonly flags: number;

  constructor(
    private readonly engine: Engine,
    private readonly id: number,
    readonly source: Source,
    private readonly labels: Coded | null,
  ) {
    const { columns, cols } = source;
    if (columns && columns.length !== cols) {
      throw new HebbError("shape", `there are ${columns.length} column names for ${cols} columns`);
    }
    this.flags = source.flags | (labels ? LABELLED : 0) | (columns || labels ? DECLARED : 0);
    this.declare();
  }

  /** Declares the batch's column names and classes, if it has any. */
  declare(): void {
    if (!(this.flags & DECLARED)) return;
    const { engine, source, labels } = this;
    const bytes = engine.put(toJSON({ columns: source.columns ?? undefined, classes: labels?.classes }));
    engine.check(engine.exports.declare(this.id, bytes));
  }

  /** Begins a fit, and returns the rows that it wants in each piece. */
  begin(): number {
    const { engine, source } = this;
    return engine.check(engine.exports.begin(this.id, source.rows, source.cols, this.flags));
  }

  /** Sends the piece that starts at row `from`, and returns where the next starts. `more` flags all but the last. */
  sendPiece(call: RowsCall, from: number, pieceRows: number, more: number, sink?: Sink): number {
    const { rows, cols } = this.source;
    const to = Math.min(from + pieceRows, rows);
    this.put(from, to);
    const width = this.engine.check(call(this.id, to - from, cols, this.flags | (to < rows ? more : 0), from));
    sink?.take(from, to - from, width);
    return to;
  }

  step(): void {
    this.send(this.engine.exports.step, this.rowsThatFit(), MORE);
  }

  answer(call: RowsCall, sink: Sink): unknown {
    this.send(call, this.rowsThatFit(), 0, sink);
    return sink.result();
  }

  private get rowBytes(): number {
    return this.source.cols * (this.flags & FLOAT64 ? 8 : 4);
  }

  private rowsThatFit(): number {
    return Math.ceil(PIECE_BYTES / (this.rowBytes + 4));
  }

  /** An empty batch is sent too, so that the module has its say on it. */
  private send(call: RowsCall, pieceRows: number, more: number, sink?: Sink): void {
    let from = 0;
    do from = this.sendPiece(call, from, pieceRows, more, sink);
    while (from < this.source.rows);
  }

  private put(from: number, to: number): void {
    const { engine, source, labels } = this;
    const valueBytes = (to - from) * this.rowBytes;
    const address = engine.reserve(valueBytes + 4 * (to - from));
    if (this.flags & FLOAT64) source.copy(engine.f64, address >>> 3, from, to);
    else source.copy(engine.f32, address >>> 2, from, to);
    if (labels) engine.i32.set(labels.codes.subarray(from, to), (address + valueBytes) >>> 2);
  }
}

import { FLOAT64, LABELLED, type RowsCall } from "./abi.js";
import type { Engine } from "./engine.js";
import { HebbError } from "./errors.js";
import { encodeLabels } from "./labels.js";
import { explanationSink, replyRow, replyValue, rowSink, valueSink } from "./output.js";
import type { KnownColumns } from "./records.js";
import { FIELDS, Request, splitArguments } from "./request.js";
import { isRow, putRow, toSource } from "./source.js";
import type { Fields, Info, Label, Row } from "./types.js";

interface Names {
  columns: readonly string[] | null;
  classes: readonly Label[];
  codes: Map<unknown, number>;
}

/** One model in the module, and the calls that reach it. */
export class Handle {
  disposed = false;
  /** An asynchronous fit is in progress. */
  fitting = false;

  readonly #id: number;
  #names: Names | null = null;

  constructor(
    readonly engine: Engine,
    id: number,
    private readonly supervised: boolean,
  ) {
    this.#id = id;
    engine.forgotten.register(this, id, this);
  }

  get id(): number {
    if (this.disposed) throw new HebbError("disposed", "the model has been disposed");
    return this.#id;
  }

  /** The columns and classes, kept between the calls that can change them. */
  get names(): Names {
    if (!this.#names) {
      const { columns, classes } = this.describe(this.engine.exports.info) as Info;
      this.#names = { columns, classes: classes ?? [], codes: new Map(classes?.map((label, i) => [label, i])) };
    }
    return this.#names;
  }

  dispose(): void {
    if (this.disposed) return;
    this.engine.forgotten.unregister(this);
    this.engine.exports.dispose(this.#id);
    this.disposed = true;
  }

  /** Makes a call that takes only the model, and answers in JSON. */
  describe(call: (model: number) => number): unknown {
    this.engine.check(call(this.id));
    return this.engine.replyJSON();
  }

  /** Makes a call that answers each row with a row. */
  inferRows(call: RowsCall, rows: unknown, fields?: Fields): unknown {
    const { engine } = this;
    if (fields === undefined && isRow(rows)) {
      const flags = putRow(engine, rows);
      const cols = engine.check(call(this.id, 1, rows.length, flags, 0));
      return replyRow(engine, flags, !Array.isArray(rows), 0, cols);
    }
    const request = this.#request(rows, fields);
    return request.answer(call, rowSink(engine, request.source));
  }

  /** Makes a call that answers each row with an explanation. */
  inferExplanations(call: RowsCall, rows: unknown, fields?: Fields): unknown {
    const request = this.#request(rows, fields);
    return request.answer(call, explanationSink(this.engine, request.source, this.names.classes));
  }

  /** Makes a call that answers each row with a class. */
  inferLabels(call: RowsCall, rows: unknown, fields?: Fields): unknown {
    return this.inferValues(call, rows, fields, this.names.classes);
  }

  /** Makes a call that answers each row with a number or, given `labels`, with an index into them. */
  inferValues(call: RowsCall, rows: unknown, fields?: Fields, labels?: readonly Label[]): unknown {
    const { engine } = this;
    if (fields === undefined && isRow(rows)) {
      const flags = putRow(engine, rows);
      engine.check(call(this.id, 1, rows.length, flags, 0));
      return replyValue(engine, flags, 0, labels);
    }
    const request = this.#request(rows, fields);
    return request.answer(call, valueSink(engine, request.source, labels));
  }

  /** Rows to learn from. Only a supervised model takes their labels. */
  trainingRequest(rows: unknown, given: unknown, fields: Fields, known: KnownColumns): Request {
    const source = toSource(rows, fields, known);
    const labels = this.supervised ? (given ?? source.labels ?? null) : null;
    return new Request(this.engine, this.id, source, labels === null ? null : encodeLabels(labels, source.rows));
  }

  /** The lean path of `step`. It declines a label that the model does not know yet. */
  stepRow(row: Row, label: unknown): boolean {
    const code = this.supervised ? this.names.codes.get(label) : undefined;
    if (code === undefined && (this.supervised || label !== undefined)) return false;
    const { engine } = this;
    let flags = putRow(engine, row);
    if (code !== undefined) {
      engine.i32[(engine.inputAddress >>> 2) + row.length * (flags & FLOAT64 ? 2 : 1)] = code;
      flags |= LABELLED;
    }
    engine.check(engine.exports.step(this.id, 1, row.length, flags, 0));
    return true;
  }

  requireIdle(): void {
    if (this.fitting) throw new HebbError("usage", "the model is in trainAsync or trainStates: end that first");
  }

  /** Follows any learning: it drops what was left unfinished, and the names that may have changed. */
  endLearning(): void {
    this.fitting = false;
    this.#names = null;
    if (!this.disposed) this.engine.exports.cancel(this.#id);
  }

  #request(rows: unknown, fields: Fields | undefined): Request {
    const source = toSource(rows, splitArguments(undefined, fields, FIELDS)[1], () => this.names.columns);
    return new Request(this.engine, this.id, source, null);
  }
}

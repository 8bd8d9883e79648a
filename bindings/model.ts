import { FLOAT64, LABELLED, type RowsCall } from "./abi.js";
import { encodeText, type Engine } from "./engine.js";
import { HebbError } from "./errors.js";
import { Fit } from "./fit.js";
import { encodeLabels } from "./labels.js";
import type { Kind } from "./options.js";
import { itemSink, replyRow, replyValue, rowSink, valueSink } from "./output.js";
import { ASYNC_FIELDS, FIELDS, Request, splitArguments } from "./request.js";
import { isRow, putRow, toSource } from "./source.js";
import { asHTML, asText, summarize, type Summary } from "./summary.js";
import type {
  AsyncOptions,
  Batch,
  Fields,
  Info,
  Input,
  Label,
  Labels,
  Output,
  Progress,
  Row,
  Scores,
  TrainResult,
  TrainState,
} from "./types.js";

type Settings = Fields & AsyncOptions;

interface Names {
  columns: readonly string[] | null;
  classes: readonly Label[];
  codes: Map<unknown, number>;
}

/** What every kind of model can do. */
export abstract class Model<K extends Kind = Kind> {
  abstract readonly kind: K;
  /** Whether the model learns from labels. Others pass over the labels of a table. */
  protected readonly supervised: boolean = false;

  readonly #engine: Engine;
  #liveHandle: number | null;
  #cachedNames: Names | null = null;
  #fitting = false;

  /** Models come from `hebb.pca()`, `hebb.load()` and the like. */
  constructor(engine: Engine, handle: number) {
    this.#engine = engine;
    this.#liveHandle = handle;
    engine.forgotten.register(this, handle, this);
  }

  /** Fits the model afresh. */
  train(rows: Batch, labels?: Labels | Fields, fields?: Fields): TrainResult {
    this.#requireIdle();
    try {
      return this.#begin(rows, ...splitArguments(labels, fields, FIELDS)).finish();
    } finally {
      this.#settle();
    }
  }

  /** Like `train`, but lets other tasks run. Until it ends, the model answers from its old state. */
  async trainAsync(rows: Batch, labels?: Labels | Settings, options?: Settings): Promise<TrainResult> {
    const slices = this.#slices(rows, labels, options);
    for (;;) {
      const { done, value } = await slices.next();
      if (done) return value.result as TrainResult;
    }
  }

  /** Like `trainAsync`, but yields the fit as it goes, ending with this model. Leaving the loop early cancels it. */
  async *trainStates(
    rows: Batch,
    labels?: Labels | Settings,
    options?: Settings,
  ): AsyncGenerator<TrainState<this>, void> {
    const slices = this.#slices(rows, labels, options);
    try {
      for (;;) {
        const { done, value } = await slices.next();
        const model = done ? this : this.#snapshot();
        try {
          if (model) yield { ...(value.progress as Progress), model };
        } finally {
          if (!done) model?.dispose();
        }
        if (done) return;
      }
    } finally {
      await slices.return(undefined as never);
    }
  }

  /** Learns on from one row or a batch. A batch that fails teaches nothing. */
  step(rows: Input, labels?: Labels | Fields, fields?: Fields): void {
    this.#requireIdle();
    if (fields === undefined && isRow(rows) && this.#stepRow(rows, labels)) return;
    try {
      this.#request(rows, ...splitArguments(labels, fields, FIELDS), this.#names.columns).step();
    } finally {
      this.#settle();
    }
  }

  /** Maps rows into the learned space. */
  project<X extends Input>(rows: X, fields?: Fields): Output<X> {
    return this.answerRows(this.#engine.exports.project, rows, fields) as Output<X>;
  }

  /**
   * How unusual each row is. For pca and ica it is the squared reconstruction error, for mca the squared distance
   * along the components, and for lvq the distance from the nearest prototype over the usual one.
   */
  score<X extends Input>(rows: X, fields?: Fields): Scores<X> {
    return this.answerValues(this.exports.score, rows, fields) as Scores<X>;
  }

  /** The mean of each column. */
  get mean(): number[] {
    return this.property("mean") as number[];
  }

  /** The model's whole state, as a safetensors file. */
  save(): Uint8Array<ArrayBuffer> {
    this.#engine.check(this.#engine.exports.save(this.#handle));
    return this.#engine.replyBytes().slice();
  }

  info(): Info<K> {
    return this.describe(this.exports.info) as Info<K>;
  }

  /** A copy of a learned vector or matrix, by one of the names in `info().properties`. */
  property(name: string): number[] | number[][] {
    const engine = this.#engine;
    engine.check(engine.exports.property(this.#handle, engine.put(encodeText(name))));
    const { length } = engine.replyNumbers();
    const rows = engine.replyRows;
    const read = (row: number, cols: number): number[] =>
      replyRow(engine, FLOAT64, false, row * cols, cols) as number[];
    return rows === 0 ? read(0, length) : Array.from({ length: rows }, (_, i) => read(i, length / rows));
  }

  /** Frees the model now, without waiting for the collector. A second call does nothing. */
  dispose(): void {
    if (this.#liveHandle === null) return;
    this.#engine.forgotten.unregister(this);
    this.#engine.exports.dispose(this.#liveHandle);
    this.#liveHandle = null;
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  /** A few lines on what the model has learned. */
  toString(): string {
    return asText(this.#summary);
  }

  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return this.toString();
  }

  [Symbol.for("Jupyter.display")](): Record<string, string> {
    const summary = this.#summary;
    return { "text/plain": asText(summary), "text/html": asHTML(summary) };
  }

  protected get exports(): Engine["exports"] {
    return this.#engine.exports;
  }

  /** Makes a call that takes only the model, and answers in JSON. */
  protected describe(call: (model: number) => number): unknown {
    this.#engine.check(call(this.#handle));
    return this.#engine.replyJSON();
  }

  /** The classes, in the order of the indexes that the module answers with. */
  protected get labels(): readonly Label[] {
    return this.#names.classes;
  }

  /** Makes a call that answers each row with a row. */
  protected answerRows(call: RowsCall, rows: unknown, fields?: Fields): unknown {
    const engine = this.#engine;
    if (fields === undefined && isRow(rows)) {
      const flags = putRow(engine, rows);
      const cols = engine.check(call(this.#handle, 1, rows.length, flags, 0));
      return replyRow(engine, flags, !Array.isArray(rows), 0, cols);
    }
    const request = this.#question(rows, fields);
    return request.answer(call, rowSink(engine, request.source));
  }

  /** Makes a call that answers each row with a row, and turns each of those into an item. */
  protected answerItems(
    call: RowsCall,
    rows: unknown,
    fields: Fields | undefined,
    read: (row: number[]) => unknown,
  ): unknown {
    const request = this.#question(rows, fields);
    return request.answer(call, itemSink(this.#engine, request.source, read));
  }

  /** Makes a call that answers each row with a number or, given `labels`, with an index into them. */
  protected answerValues(call: RowsCall, rows: unknown, fields?: Fields, labels?: readonly Label[]): unknown {
    const engine = this.#engine;
    if (fields === undefined && isRow(rows)) {
      const flags = putRow(engine, rows);
      engine.check(call(this.#handle, 1, rows.length, flags, 0));
      return replyValue(engine, flags, 0, labels);
    }
    const request = this.#question(rows, fields);
    return request.answer(call, valueSink(engine, request.source, labels));
  }

  get #handle(): number {
    if (this.#liveHandle === null) throw new HebbError("disposed", "the model has been disposed");
    return this.#liveHandle;
  }

  /** The columns and classes, kept between the calls that can change them. */
  get #names(): Names {
    if (!this.#cachedNames) {
      const { columns, classes } = this.info();
      this.#cachedNames = { columns, classes: classes ?? [], codes: new Map(classes?.map((label, i) => [label, i])) };
    }
    return this.#cachedNames;
  }

  get #summary(): Summary {
    return this.#liveHandle === null ? { title: `${this.kind.toUpperCase()}, disposed`, facts: [] } : summarize(this);
  }

  #requireIdle(): void {
    if (this.#fitting) throw new HebbError("usage", "the model is in trainAsync or trainStates: end that first");
  }

  #request(rows: unknown, given: unknown, fields: Fields, known: readonly string[] | null): Request {
    const source = toSource(rows, fields, known);
    const labels = this.supervised ? (given ?? source.labels ?? null) : null;
    return new Request(this.#engine, this.#handle, source, labels === null ? null : encodeLabels(labels, source.rows));
  }

  #question(rows: unknown, fields: Fields | undefined): Request {
    const source = toSource(rows, splitArguments(undefined, fields, FIELDS)[1], this.#names.columns);
    return new Request(this.#engine, this.#handle, source, null);
  }

  /** The lean path of `step`. It declines a label that the model does not know yet. */
  #stepRow(row: Row, label: unknown): boolean {
    const code = this.supervised ? this.#names.codes.get(label) : undefined;
    if (code === undefined && (this.supervised || label !== undefined)) return false;
    const engine = this.#engine;
    let flags = putRow(engine, row);
    if (code !== undefined) {
      engine.i32[(engine.inputAddress >>> 2) + row.length * (flags & FLOAT64 ? 2 : 1)] = code;
      flags |= LABELLED;
    }
    engine.check(engine.exports.step(this.#handle, 1, row.length, flags, 0));
    return true;
  }

  #begin(rows: unknown, labels: unknown, fields: Fields): Fit {
    return new Fit(this.#engine, this.#handle, this.#request(rows, labels, fields, null));
  }

  /** Runs a fit, and yields it after each slice of training but the last. */
  async *#slices(rows: unknown, second: unknown, third: unknown): AsyncGenerator<Fit, Fit> {
    this.#requireIdle();
    const [labels, settings] = splitArguments(second, third, ASYNC_FIELDS);
    settings.signal?.throwIfAborted();
    this.#fitting = true;
    try {
      const fit = this.#begin(rows, labels, settings);
      for (;;) {
        await fit.slice(settings.signal);
        if (!fit.progress) continue;
        if (fit.result) this.#cachedNames = null;
        settings.onProgress?.(fit.progress);
        if (fit.result) return fit;
        yield fit;
      }
    } finally {
      this.#fitting = false;
      this.#settle();
    }
  }

  /** A copy of the fit in progress, if it has anything to show yet. */
  #snapshot(): this | null {
    const handle = this.#engine.check(this.exports.snapshot(this.#handle));
    const Class = this.constructor as new (engine: Engine, handle: number) => this;
    return handle === 0 ? null : new Class(this.#engine, handle);
  }

  /** Follows any learning: it drops what was left unfinished, and the names that may have changed. */
  #settle(): void {
    this.#cachedNames = null;
    if (this.#liveHandle !== null) this.exports.cancel(this.#liveHandle);
  }
}

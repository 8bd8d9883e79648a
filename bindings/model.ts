import { FLOAT64, LABELLED, type RowsCall } from "./abi.js";
import { encodeText, type Engine } from "./engine.js";
import { HebbError } from "./errors.js";
import { encodeLabels } from "./labels.js";
import type { Kind, OptionsOf } from "./options.js";
import { itemSink, replyRow, replyValue, rowSink, valueSink } from "./output.js";
import { Request, splitArguments } from "./request.js";
import { isRow, putRow, toSource } from "./source.js";
import type {
  AsyncOptions,
  Batch,
  Fields,
  Input,
  Label,
  Labels,
  Output,
  Progress,
  Row,
  Scores,
  TrainResult,
} from "./types.js";

/** What a model says of itself. */
export interface Info<K extends Kind = Kind> {
  kind: K;
  trained: boolean;
  /** The width of a row. */
  cols: number;
  /** How many rows it has learned from. */
  rows: number;
  columns: string[] | null;
  classes: Label[] | null;
  options: OptionsOf[K];
  /** The names that `property` takes. */
  properties: string[];
}

interface Names {
  columns: readonly string[] | null;
  classes: readonly Label[];
  codes: Map<unknown, number>;
}

const FIELDS = ["label", "columns"];
const ASYNC_FIELDS = [...FIELDS, "signal", "onProgress"];

/** How long `trainAsync` works before it lets other tasks run. */
const SLICE_MS = 8;

/** Waits for a new task. A timer would be slowed to one a second in a hidden tab. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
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
      this.#request(rows, ...splitArguments(labels, fields, FIELDS), null).feed();
      for (;;) {
        const result = this.#advance();
        if (result) return result;
      }
    } catch (error) {
      this.#cancel();
      throw error;
    }
  }

  /** Like `train`, but lets other tasks run. Until it ends, the model answers from its old state. */
  async trainAsync(
    rows: Batch,
    labels?: Labels | (Fields & AsyncOptions),
    options?: Fields & AsyncOptions,
  ): Promise<TrainResult> {
    this.#requireIdle();
    const [given, settings] = splitArguments(labels, options, ASYNC_FIELDS);
    settings.signal?.throwIfAborted();
    this.#fitting = true;
    try {
      this.#request(rows, given, settings, null).feed();
      let result: TrainResult | null;
      do {
        await nextTask();
        settings.signal?.throwIfAborted();
        const deadline = performance.now() + SLICE_MS;
        do result = this.#advance();
        while (!result && performance.now() < deadline);
        settings.onProgress?.(this.#progress());
      } while (!result);
      return result;
    } catch (error) {
      this.#cancel();
      throw error;
    } finally {
      this.#fitting = false;
    }
  }

  /** Learns on from one row or a batch. A batch that fails teaches nothing. */
  step(rows: Input, labels?: Labels | Fields, fields?: Fields): void {
    this.#requireIdle();
    if (fields === undefined && isRow(rows) && this.#stepRow(rows, labels)) return;
    try {
      this.#request(rows, ...splitArguments(labels, fields, FIELDS), this.#names.columns).step();
    } catch (error) {
      this.#cancel();
      throw error;
    } finally {
      this.#cachedNames = null;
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

  #requireIdle(): void {
    if (this.#fitting) throw new HebbError("usage", "the model is in trainAsync: await it or abort it first");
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

  /** Does a few milliseconds of a fit, and returns its result if that ended it. */
  #advance(): TrainResult | null {
    const state = this.#engine.check(this.#engine.exports.train(this.#handle));
    if (state === 0) return null;
    this.#cachedNames = null;
    const { steps, cost } = this.#progress();
    return { status: state === 1 ? "converged" : "budget", steps, cost };
  }

  #progress(): Progress {
    const [steps, cost, fraction] = this.#engine.replyNumbers() as unknown as [number, number, number];
    return { steps, cost, fraction };
  }

  #cancel(): void {
    if (this.#liveHandle !== null) this.#engine.exports.cancel(this.#liveHandle);
  }
}

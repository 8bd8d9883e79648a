import type { Exports } from "./abi.js";
import type { Engine } from "./engine.js";
import { evaluate, readEvaluation } from "./evaluate.js";
import {
  exportModel,
  measureExport,
  type Exported,
  type ExportFormat,
  type ExportMeasures,
  type ExportOptions,
} from "./export.js";
import { atOnce, fit, fitInSlices, inSlices, resultOf } from "./fit.js";
import { Handle } from "./handle.js";
import { CommonOperations } from "./operations-common.js";
import type { Kind } from "./options.js";
import { FIELDS, splitArguments } from "./request.js";
import { isRow } from "./source.js";
import { openStream, type Stream } from "./stream.js";
import { asHTML, asText, type Summary } from "./summary.js";
import type {
  AsyncOptions,
  Batch,
  EvaluateOptions,
  EvaluationOf,
  Fields,
  Info,
  Input,
  Labels,
  Note,
  Progress,
  TrainResult,
  TrainState,
} from "./types.js";

type Settings = Fields & AsyncOptions;

/** What every kind of model can do. */
export abstract class Model<K extends Kind = Kind> extends CommonOperations {
  /** The flag of the labels or targets that the model learns from. With 0, it passes over those of a table. */
  protected static readonly labelFlag: number = 0;

  abstract readonly kind: K;
  readonly #handle: Handle;

  /** Models come from `hebb.pca()`, `hebb.load()` and the like. */
  constructor(engine: Engine, id: number, parent?: Handle) {
    super();
    this.#handle = new Handle(engine, id, new.target.labelFlag, parent);
  }

  /** Fits the model afresh. */
  train(rows: Batch, labels?: Labels | Fields, fields?: Fields): TrainResult {
    return atOnce(fit(this.#handle, rows, ...splitArguments(labels, fields, FIELDS)));
  }

  /** Like `train`, but lets other tasks run. Until it ends, the model answers from its old state. */
  async trainAsync(rows: Batch, labels?: Labels | Settings, options?: Settings): Promise<TrainResult> {
    return resultOf(fitInSlices(this.#handle, rows, labels, options));
  }

  /** Like `trainAsync`, but yields the fit as it goes, ending with this model. Leaving the loop early cancels it. */
  async *trainStates(
    rows: Batch,
    labels?: Labels | Settings,
    options?: Settings,
  ): AsyncGenerator<TrainState<this>, void> {
    for await (const { progress, result } of fitInSlices(this.#handle, rows, labels, options)) {
      const model = result ? this : this.#snapshot();
      try {
        if (model) yield { ...(progress as Progress), model, ...(result?.notes && { notes: result.notes }) };
      } finally {
        if (!result) model?.dispose();
      }
    }
  }

  /** Cross-validates a classifier or a regressor with this model's options. The model itself is left as it was. */
  evaluate(rows: Batch, labels?: Labels | EvaluateOptions, options?: EvaluateOptions): EvaluationOf<K> {
    return atOnce(evaluate(this.#handle, readEvaluation(this.#handle.channels, rows, labels, options, FIELDS)));
  }

  /** Like `evaluate`, but lets other tasks run. */
  async evaluateAsync(
    rows: Batch,
    labels?: Labels | (EvaluateOptions & AsyncOptions),
    options?: EvaluateOptions & AsyncOptions,
  ): Promise<EvaluationOf<K>> {
    const call = readEvaluation(this.#handle.channels, rows, labels, options);
    return resultOf(inSlices(this.#handle.engine, evaluate(this.#handle, call), call));
  }

  /** Learns on from one row or a batch, and returns its new notes if it has any. A batch that fails teaches nothing. */
  step(rows: Input, labels?: Labels | Fields, fields?: Fields): Note[] | undefined {
    const handle = this.#handle;
    handle.requireIdle();
    let waiting = fields === undefined && isRow(rows) ? handle.stepRow(rows, labels) : -1;
    if (waiting < 0) waiting = handle.stepBatch(rows, ...splitArguments(labels, fields, FIELDS));
    return waiting > 0 ? handle.takeNotes() : undefined;
  }

  /** Starts live answers for one sensor. The model needs the option `windowSize`. */
  stream(): Stream<K> {
    const { engine, id } = this.#handle;
    const view = this.#sibling(engine.check(engine.exports.stream(id)), this.#handle);
    return openStream(view, view.#handle, this.info().operations) as Stream<K>;
  }

  /** For a signal, the learned filters as rows of taps: by time scale, then by channel, eight each. */
  get filters(): number[][] {
    return this.property("filters") as number[][];
  }

  /** For a signal, how much each of `info().signal.spans` counts, and last how much the level and the raw values do. */
  get scaleRelevances(): number[] {
    return this.property("scaleRelevances") as number[];
  }

  /** The mean of each column. A categorical column has a word or null instead: read it as a `Cell`. */
  get mean(): number[] {
    return this.#handle.inWords(this.property("mean")) as number[];
  }

  /** The score above which `isAnomaly` flags a row. The option `falseAlarms` sets it. */
  get threshold(): number {
    return this.property("threshold")[0] as number;
  }

  /** The model's whole state, as a safetensors file. */
  save(): Uint8Array<ArrayBuffer> {
    const { engine, id } = this.#handle;
    engine.check(engine.exports.save(id));
    return engine.replyBytes().slice();
  }

  /** The model as a file that answers without Hebb: the text of a C header or an ES module, or the bytes of ONNX. */
  export<Format extends ExportFormat>(format: Format, options?: ExportOptions): Exported<Format> {
    return exportModel(this.#handle, format, options) as Exported<Format>;
  }

  /** The size of an export and, given rows, how often it agrees with the model. */
  measureExport(format: ExportFormat, options?: ExportOptions, rows?: Batch, fields?: Fields): ExportMeasures {
    return measureExport(this.#handle, format, options, rows, fields);
  }

  info(): Info<K> {
    return this.#handle.callJSON(this.exports.info) as Info<K>;
  }

  /** A copy of a learned vector or matrix, by one of the names in `info().properties`. */
  property(name: string): number[] | number[][] {
    const { engine, id } = this.#handle;
    engine.check(engine.exports.property(id, engine.put(name)));
    const values = Array.from(engine.replyNumbers());
    const rows = engine.replyRows;
    const cols = values.length / rows;
    return rows ? Array.from({ length: rows }, (_, i) => values.slice(i * cols, (i + 1) * cols)) : values;
  }

  /** Frees the model now, without waiting for the collector. A second call does nothing. */
  dispose(): void {
    this.#handle.dispose();
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  /** A few lines on what the model has learned. */
  override toString(): string {
    return asText(this.#summary);
  }

  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return this.toString();
  }

  [Symbol.for("Jupyter.display")](): Record<string, string> {
    const summary = this.#summary;
    return { "text/plain": asText(summary), "text/html": asHTML(summary) };
  }

  protected get handle(): Handle {
    return this.#handle;
  }

  protected get exports(): Exports {
    return this.#handle.engine.exports;
  }

  get #summary(): Summary {
    if (this.#handle.disposed) return { title: `${this.kind.toUpperCase()}, disposed`, facts: [] };
    return this.#handle.callJSON(this.exports.summary) as Summary;
  }

  /** A copy of the fit in progress, if it has anything to show yet. */
  #snapshot(): this | null {
    const { engine, id } = this.#handle;
    const copy = engine.check(engine.exports.snapshot(id));
    return copy === 0 ? null : this.#sibling(copy);
  }

  #sibling(id: number, parent?: Handle): this {
    const Class = this.constructor as new (engine: Engine, id: number, parent?: Handle) => this;
    return new Class(this.#handle.engine, id, parent);
  }
}

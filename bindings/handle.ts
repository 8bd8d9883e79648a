import { FLOAT64, TARGETS, type RowsCall } from "./abi.js";
import type { Engine } from "./engine.js";
import { HebbError } from "./errors.js";
import { explanationSink } from "./explanations.js";
import { plainLabel } from "./labels.js";
import { printable } from "./notes.js";
import {
  asBoolean,
  asIndex,
  asNumber,
  inWords,
  replyRow,
  replyValue,
  rowSink,
  valueSink,
  type Reader,
} from "./output.js";
import { FIELDS, Request, splitArguments, type Recipient } from "./request.js";
import { putRow } from "./row-source.js";
import { isRow, toSource, type Layout, type Source } from "./source.js";
import type { Fields, Info, Label, Matrix, Note, Row, Signal } from "./types.js";
import { asList } from "./values.js";

interface Names {
  categories: Info["categories"];
  classes: readonly Label[];
  codes: Map<unknown, number>;
  /** Reads an answer of `predict`. */
  read: Reader;
}

/** One model in the module, and the calls that reach it. */
export class Handle implements Recipient {
  disposed = false;
  /** An asynchronous fit is in progress. */
  fitting = false;

  readonly #id: number;
  #names: Names | null = null;
  #layout: Layout | null = null;
  #channels = 1;
  #signalForm: Signal["form"] | "" | undefined;

  constructor(
    readonly engine: Engine,
    id: number,
    /** LABELLED or TARGETS for a model that learns from those, and otherwise 0. */
    readonly labelFlag: number,
    /** For a stream, the model that it answers for. */
    private readonly parent?: Handle,
  ) {
    this.#id = id;
    engine.forgotten?.register(this, id, this);
  }

  get id(): number {
    if (this.disposed) throw new HebbError("disposed", "the model has been disposed");
    return this.#id;
  }

  /** The categories and classes, kept between the calls that can change them. */
  get names(): Names {
    return this.parent?.names ?? this.#names ?? this.#readInfo();
  }

  /** Null until the model has columns. It seldom changes, and asking costs more than a small batch. */
  get layout(): Layout | null {
    if (this.parent) return this.parent.layout;
    if (!this.#layout) this.#readInfo();
    return this.#layout;
  }

  /** The form of the signal that the model reads, and empty if it reads none. */
  get signalForm(): Signal["form"] | "" | undefined {
    if (this.#signalForm === undefined) this.#readInfo();
    return this.#signalForm;
  }

  /** The number of channels in a flat recording, or 0 if the model takes no recordings. */
  get channels(): number {
    return this.signalForm === "series" ? this.#channels : 0;
  }

  dispose(): void {
    if (this.disposed) return;
    this.engine.forgotten?.unregister(this);
    this.engine.exports.dispose(this.#id);
    this.disposed = true;
    this.#layout = null; // so that its streams find out
  }

  /** Makes a call that takes only the model, and answers in JSON. */
  callJSON(call: (model: number) => number): unknown {
    this.engine.check(call(this.id));
    return this.engine.replyJSON();
  }

  /** Makes a call that answers each row with a row. */
  inferRows(call: RowsCall, rows: unknown, fields?: Fields, layout = this.layout): unknown {
    const { engine } = this;
    if (fields === undefined && isRow(rows) && !layout?.hasCategories) {
      const flags = putRow(engine, rows);
      const cols = engine.check(call(this.id, 1, rows.length, flags, 0));
      return replyRow(engine, flags, !Array.isArray(rows), 0, cols);
    }
    const request = this.#request(rows, fields, layout);
    return request.answer(call, rowSink(engine, request.source));
  }

  /** Makes a call that answers each projected row with a row of the user's columns. */
  inferOriginals(call: RowsCall, projected: unknown): unknown {
    const answer = this.inferRows(call, projected, undefined, null);
    return this.layout?.hasCategories ? this.inWords(answer) : answer;
  }

  /** Gives rows of the model's columns, in any form, their words in place of the indices of categories. */
  inWords(rows: unknown): unknown {
    const { categories } = this.names;
    if (!categories) return rows;
    if (isRow(rows)) return inWords(rows, categories);
    if (Array.isArray(rows)) return rows.map((row: Row) => inWords(row, categories));
    return { ...(rows as Matrix), data: inWords((rows as Matrix).data, categories) };
  }

  /** Makes a call that answers each row with an explanation. */
  inferExplanations(call: RowsCall, rows: unknown, fields?: Fields): unknown {
    const { engine, layout, names } = this;
    const request = this.#request(rows, fields, layout);
    return request.answer(
      call,
      explanationSink(engine, request.source, names.classes, layout?.columns ?? null, Boolean(this.signalForm)),
    );
  }

  /** Makes a call that answers each row with a class, a cluster or a number. */
  inferLabels(call: RowsCall, rows: unknown, fields?: Fields): unknown {
    return this.inferValues(call, rows, fields, this.names.read);
  }

  /** Makes a call that answers each row with yes or no. */
  inferBooleans(call: RowsCall, rows: unknown, fields?: Fields): unknown {
    return this.inferValues(call, rows, fields, asBoolean);
  }

  /** Makes a call that answers each row with a number or, given `read`, with what that stands for. */
  inferValues(call: RowsCall, rows: unknown, fields?: Fields, read?: Reader): unknown {
    const { engine, layout } = this;
    if (fields === undefined && isRow(rows) && !layout?.hasCategories) {
      const flags = putRow(engine, rows);
      engine.check(call(this.id, 1, rows.length, flags, 0));
      return (read ?? asNumber)(replyValue(engine, flags, 0));
    }
    const request = this.#request(rows, fields, layout);
    return request.answer(call, valueSink(engine, request.source, read));
  }

  /** Makes a call that takes all the rows at once, and answers in JSON. */
  callJSONWithRows(call: RowsCall, rows: unknown, fields?: Fields): unknown {
    const request = this.#request(rows, fields, this.layout);
    request.whole = true;
    return request.answer(call, { take: () => undefined, result: () => this.engine.replyJSON() });
  }

  /** Rows to learn from. Only a supervised model takes their labels, and one label may serve all the samples of windows. */
  trainingRequest(source: Source, given: unknown): Request {
    let labels = this.labelFlag ? (given ?? source.labels ?? null) : null;
    if (labels !== null && this.signalForm === "windows") {
      labels = asList(labels) ?? new Array(source.rows).fill(labels);
    }
    return new Request(this, source, labels, this.labelFlag);
  }

  /**
   * The lean path of `step`, which returns the number of notes that are waiting. It declines, with −1, a label that
   * the model does not know yet, and a row that may hold words.
   */
  stepRow(row: Row, label: unknown): number {
    const { engine, labelFlag } = this;
    const code = labelFlag && (labelFlag === TARGETS ? label : this.names.codes.get(label));
    if (typeof code !== "number" || (!labelFlag && label !== undefined) || this.layout?.hasCategories) return -1;
    const flags = putRow(engine, row) | labelFlag;
    const end = engine.inputAddress + row.length * (flags & FLOAT64 ? 8 : 4);
    if (labelFlag === TARGETS) engine.f64[(end + 4) >>> 3] = code;
    else if (labelFlag) engine.i32[end >>> 2] = code;
    return engine.check(engine.exports.step(this.id, 1, row.length, flags, 0));
  }

  /** The general path of `step`. */
  stepBatch(rows: unknown, labels: unknown, fields: Fields): number {
    const source = toSource(rows, fields, this.layout, this.channels);
    try {
      return this.trainingRequest(source, labels).step();
    } finally {
      // Words may have made categories of a column that was empty until now, and groups may have a new column.
      if ((source.declared.words && !this.#layout?.hasCategories) || source.groups) this.#layout = null;
      this.cancel();
    }
  }

  /** Makes a call that changes the classes. */
  editClasses(call: (model: number, bytes: number) => number, labels: unknown[]): void {
    const { engine } = this;
    this.requireIdle();
    // The module refuses null, which JSON also writes for NaN.
    const plain = labels.map(plainLabel).map((label) => (typeof label === "bigint" ? null : label));
    engine.check(call(this.id, engine.put(JSON.stringify(plain))));
    this.#names = null;
  }

  /** Returns the notes that the model has made since they were last taken. */
  takeNotes(): Note[] {
    return printable((this.callJSON(this.engine.exports.notes) as Note[] | null) ?? []);
  }

  requireIdle(): void {
    if (this.fitting) throw new HebbError("usage", "the model is in trainAsync or trainStates: end that first");
  }

  /** Follows any learning: it drops what was left unfinished, and the names that may have changed. */
  cancel(): void {
    this.#names = null;
    if (!this.disposed) this.engine.exports.cancel(this.#id);
  }

  /** Follows a fit, which may have changed the columns too. */
  endFit(): void {
    this.fitting = false;
    this.#layout = null;
    this.cancel();
  }

  #readInfo(): Names {
    const { cols, columns, categories, classes, predicts, signal, options } = this.callJSON(
      this.engine.exports.info,
    ) as Info;
    const markers = [signal?.groups, signal?.clock].filter((name) => typeof name === "string");
    const asClass: Reader = (value) => classes?.[value] ?? null;
    this.#channels = options.shape?.[0] ?? 1;
    this.#signalForm = signal?.form ?? "";
    this.#layout =
      cols > 0
        ? {
            columns: signal?.long === false ? null : columns,
            hasCategories: Boolean(categories?.some(Boolean)),
            markers,
          }
        : null;
    this.#names = {
      categories,
      classes: classes ?? [],
      codes: new Map(classes?.map((label, i) => [label, i])),
      read: predicts === "class" ? asClass : predicts === "cluster" ? asIndex : asNumber,
    };
    return this.#names;
  }

  #request(rows: unknown, fields: Fields | undefined, layout: Layout | null): Request {
    return new Request(this, toSource(rows, splitArguments(undefined, fields, FIELDS)[1], layout, this.channels));
  }
}

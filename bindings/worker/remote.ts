/** Proxies for the models in a worker. */
import { toJSON } from "../engine.js";
import { readEvaluation } from "../evaluate.js";
import { nextTask } from "../platform.js";
import { printable } from "../notes.js";
import type { Kind } from "../options.js";
import { frameRecords, isDataFrame, type Cells } from "../records.js";
import { ASYNC_FIELDS, splitArguments } from "../request.js";
import { toSource, type Source } from "../source.js";
import type { AsyncOptions, Note, Progress, TrainState } from "../types.js";
import { asList, isItem } from "../values.js";
import type { Channel, Watch } from "./channel.js";
import { TransferBuffer } from "./transfer.js";
import type { Fitting, Reference, SentFrame, SentState, StreamReference } from "./protocol.js";

/** Arrow's lists and structs travel as the text that they would be read as. */
function plainCell(cell: unknown): unknown {
  return typeof cell === "object" && cell !== null && !(cell instanceof Date) ? toJSON(cell) : cell;
}

/** A message would strip the tables and vectors of Arrow and Arquero of their methods, so they travel as plain data. */
function portable(value: unknown): unknown {
  if (!isDataFrame(value)) {
    return isItem(value) && "groups" in value ? { ...value, groups: portable(value.groups) } : (asList(value) ?? value);
  }
  const { rows, names, column } = frameRecords(value);
  const read = (cells: Cells): unknown[] => Array.from({ length: rows }, (_, i) => plainCell(cells(i)));
  return { sentRows: rows, sentColumns: new Map(names.map((name) => [name, read(column(name))])) } satisfies SentFrame;
}

function remoteStream(channel: Channel, { model, methods }: StreamReference): object {
  const dispose = (): Promise<void> => channel.release({ do: "dispose", model });
  // The calls reach the channel through `line`, so the stream is not freed while anyone holds one of them.
  const line = { channel };
  channel.forgotten?.register(line, model);
  const calls = methods.map((name): [string, unknown] => [
    name,
    async (...args: unknown[]) => line.channel.send({ do: "call", model, name, args: args.map(portable) }),
  ]);
  return { ...Object.fromEntries(calls), dispose, [Symbol.dispose]: () => void dispose() };
}

/** Has the members of its model. Those written here need more than one message each way. */
export class RemoteModel {
  readonly kind: Kind;
  readonly #channel: Channel;
  readonly #model: number;
  readonly #channels: number;

  constructor(channel: Channel, { model, kind, channels, methods, getters }: Reference) {
    this.kind = kind;
    this.#channel = channel;
    this.#model = model;
    this.#channels = channels;
    channel.forgotten?.register(this, model);
    for (const name of methods.filter((method) => !(method in this))) {
      Object.defineProperty(this, name, { value: (...args: unknown[]) => this.#send("call", name, args) });
    }
    for (const name of getters) Object.defineProperty(this, name, { get: () => this.#send("get", name, []) });
  }

  /** Merges models in a channel's worker. What is not one of its models travels as null, to be refused there. */
  static async merge(channel: Channel, models: unknown): Promise<RemoteModel> {
    const idOf = (model: unknown): number | null =>
      model instanceof RemoteModel && model.#channel === channel ? model.#model : null;
    const merged = await channel.send({ do: "merge", models: Array.isArray(models) ? models.map(idOf) : null });
    return new RemoteModel(channel, merged as Reference);
  }

  async trainAsync(rows: unknown, second?: unknown, third?: unknown): Promise<unknown> {
    const [labels, { signal, onProgress, ...fields }] = splitArguments(second, third, ASYNC_FIELDS);
    const source = toSource(rows, fields, null, this.#channels);
    return this.#watchFit("trainAsync", source, [labels, { groups: source.groups }], { signal, onProgress });
  }

  async evaluateAsync(rows: unknown, second?: unknown, third?: unknown): Promise<unknown> {
    const { source, labels, plan, ...watch } = readEvaluation(this.#channels, rows, second, third);
    return this.#watchFit("evaluateAsync", source, [labels, plan], watch);
  }

  async step(...args: unknown[]): Promise<Note[] | undefined> {
    const notes = (await this.#send("call", "step", args)) as Note[] | undefined;
    return notes && printable(notes);
  }

  async *trainStates(rows: unknown, second?: unknown, third?: unknown): AsyncGenerator<TrainState<RemoteModel>, void> {
    const [labels, { signal, onProgress, ...fields }] = splitArguments(second, third, ASYNC_FIELDS);
    const channel = this.#channel;
    const source = toSource(rows, fields, null, this.#channels);
    const fit = (await this.#sendFit("trainStates", source, [labels, { groups: source.groups }], { signal })) as number;
    try {
      for (;;) {
        const { snapshot, notes, ...progress } = (await channel.send(
          { do: "next", fit },
          { signal, fit },
        )) as SentState;
        onProgress?.(progress);
        const model = snapshot ? new RemoteModel(channel, snapshot) : this;
        yield { ...progress, model, ...(notes && { notes: printable(notes) }) };
        if (!snapshot) return;
      }
    } finally {
      await channel.release({ do: "stop", fit });
    }
  }

  async stream(): Promise<object> {
    const reference = await this.#channel.send({ do: "stream", model: this.#model });
    return remoteStream(this.#channel, reference as StreamReference);
  }

  dispose(): Promise<void> {
    return this.#channel.release({ do: "dispose", model: this.#model });
  }

  [Symbol.dispose](): void {
    void this.dispose();
  }

  /** The summary is a call away, and this method must answer at once. */
  toString(): string {
    return `${this.kind.toUpperCase()} in a worker`;
  }

  async #watchFit(
    action: Fitting,
    source: Source,
    args: unknown[],
    { signal, onProgress }: AsyncOptions,
  ): Promise<unknown> {
    // As on the page's own thread, an onProgress that throws stops the fit.
    const failed = new AbortController();
    const report = (progress: Progress): void => {
      try {
        if (!failed.signal.aborted) onProgress?.(progress);
      } catch (error) {
        failed.abort(error);
      }
    };
    const watch = { signal: signal ? AbortSignal.any([signal, failed.signal]) : failed.signal, onProgress: report };
    const result = await this.#sendFit(action, source, args, watch);
    failed.signal.throwIfAborted();
    return result;
  }

  /** `args` are those that follow the rows. */
  async #sendFit(action: Fitting, source: Source, args: unknown[], watch: Watch): Promise<unknown> {
    const packed = new TransferBuffer(source);
    while (!packed.fill()) {
      await nextTask();
      watch.signal?.throwIfAborted();
    }
    const command = { do: action, model: this.#model, args: [packed.matrix, ...args.map(portable)] };
    return this.#channel.send(command, watch, [packed.data.buffer]);
  }

  async #send(action: "call" | "get", name: string, args: unknown[]): Promise<unknown> {
    return this.#channel.send({ do: action, model: this.#model, name, args: args.map(portable) });
  }
}

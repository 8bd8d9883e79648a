/** Proxies for the models in a worker. */
import { readTask, withSourceNotes } from "../evaluate.js";
import { nextTask, withNotes } from "../fit.js";
import type { Kind } from "../options.js";
import { frameRecords, isDataFrame } from "../records.js";
import { ASYNC_FIELDS, splitArguments } from "../request.js";
import { toSource, type Source } from "../source.js";
import type { AsyncOptions, Evaluation, Progress, TrainResult, TrainState } from "../types.js";
import type { Channel, Watch } from "./channel.js";
import { TransferBuffer } from "./transfer.js";
import type { Fitting, Reference, SentState } from "./protocol.js";

/** A message would strip a table of Arrow or Arquero of its methods, so it travels as objects. */
function portable(value: unknown): unknown {
  if (!isDataFrame(value)) return value;
  const { rows, names, column } = frameRecords(value);
  const columns = names.map((name) => [name, column(name)] as const);
  return Array.from({ length: rows }, (_, i) => Object.fromEntries(columns.map(([name, cells]) => [name, cells(i)])));
}

/** Has the members of its model. Those written here need more than one message each way. */
export class RemoteModel {
  readonly kind: Kind;
  readonly #channel: Channel;
  readonly #model: number;

  constructor(channel: Channel, { model, kind, methods, getters }: Reference) {
    this.kind = kind;
    this.#channel = channel;
    this.#model = model;
    channel.forgotten.register(this, model);
    for (const name of methods.filter((method) => !(method in this))) {
      Object.defineProperty(this, name, { value: (...args: unknown[]) => this.#send("call", name, args) });
    }
    for (const name of getters) Object.defineProperty(this, name, { get: () => this.#send("get", name, []) });
  }

  async trainAsync(rows: unknown, second?: unknown, third?: unknown): Promise<unknown> {
    const [labels, { signal, onProgress, ...fields }] = splitArguments(second, third, ASYNC_FIELDS);
    const source = toSource(rows, fields, null);
    const result = await this.#watchFit("trainAsync", source, [labels], { signal, onProgress });
    return withNotes(result as TrainResult, source);
  }

  async evaluateAsync(rows: unknown, second?: unknown, third?: unknown): Promise<Evaluation> {
    const { source, labels, plan, ...watch } = readTask(rows, second, third);
    const evaluation = await this.#watchFit("evaluateAsync", source, [labels, plan], watch);
    return withSourceNotes(evaluation as Evaluation, source);
  }

  async *trainStates(rows: unknown, second?: unknown, third?: unknown): AsyncGenerator<TrainState<RemoteModel>, void> {
    const [labels, { signal, onProgress, ...fields }] = splitArguments(second, third, ASYNC_FIELDS);
    const channel = this.#channel;
    const fit = (await this.#sendFit("trainStates", toSource(rows, fields, null), [labels], { signal })) as number;
    try {
      for (;;) {
        const { snapshot, ...progress } = (await channel.send({ do: "next", fit }, { signal, fit })) as SentState;
        onProgress?.(progress);
        yield { ...progress, model: snapshot ? new RemoteModel(channel, snapshot) : this };
        if (!snapshot) return;
      }
    } finally {
      await channel.release({ do: "stop", fit });
    }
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
    const command = { do: action, model: this.#model, args: [packed.matrix, ...args] };
    return this.#channel.send(command, watch, [packed.data.buffer]);
  }

  async #send(action: "call" | "get", name: string, args: unknown[]): Promise<unknown> {
    return this.#channel.send({ do: action, model: this.#model, name, args: args.map(portable) });
  }
}

/** The interface of `hebb/worker`, derived from that of the models. */
import type { Exported, ExportFormat, ExportOptions } from "../export.js";
import type { Hebb, ModelOf, Sized } from "../hebb.js";
import type { PromisedOperations } from "../operations-promised.js";
import type { StreamOperations, WindowOperations } from "../operations-signals.js";
import type { Kind, OptionsOf } from "../options.js";
import type { Pushed } from "../stream.js";
import type { Row, Table, TrainState } from "../types.js";

type Promised<M, Member> = Member extends (...args: infer Args) => infer Result
  ? (
      ...args: Args
    ) => Result extends AsyncGenerator ? AsyncGenerator<TrainState<Remote<M>>, void> : Promise<Awaited<Result>>
  : Promise<Member>;

type KindOf<M> = M extends { kind: infer K extends Kind } ? K : Kind;

/** A stream in a worker. */
export interface RemoteStream<K extends Kind = Kind> extends StreamOperations<K, true>, Disposable {
  push: (sample: Row | object) => Promise<Pushed<K>>;
  dispose: () => Promise<void>;
}

/** A model in a worker. Every method and property gives a promise, but for `kind` and `trainStates`. */
export type Remote<M> = Disposable & {
  readonly [Name in keyof M as Exclude<Name, symbol | "toString">]: Name extends "kind"
    ? M[Name]
    : Name extends keyof PromisedOperations
      ? PromisedOperations<KindOf<M>>[Name]
      : Name extends "stream"
        ? () => Promise<RemoteStream<KindOf<M>>>
        : Name extends "export"
          ? <Format extends ExportFormat>(format: Format, options?: ExportOptions) => Promise<Exported<Format>>
          : Promised<M, M[Name]>;
};

type RemoteOptions<Options> = {
  [Name in keyof Options]: Options[Name] | (Name extends "metric" ? Remote<ModelOf<"lvq">> : never);
};

type RemoteWindowed<K extends Kind> = Pick<WindowOperations<K, true>, keyof WindowOperations<K> & keyof ModelOf<K>> &
  Remote<ModelOf<K>>;

export type WorkerHebb = {
  [K in Kind]: <Size extends number | undefined = undefined>(
    options?: Sized<RemoteOptions<OptionsOf[K]>, Size>,
  ) => Promise<[Size] extends [number] ? RemoteWindowed<K> : Remote<ModelOf<K>>>;
} & {
  load: (...args: Parameters<Hebb["load"]>) => Promise<{ [K in Kind]: Remote<ModelOf<K>> }[Kind]>;
  merge: <M extends { [K in Kind]: Remote<ModelOf<K>> }[Kind]>(models: readonly M[]) => Promise<M>;
  readTable: (...args: Parameters<Hebb["readTable"]>) => Promise<Table>;
  surveyTable: (...args: Parameters<Hebb["surveyTable"]>) => Promise<ReturnType<Hebb["surveyTable"]>>;
  /** Ends the worker and its models. Calls in progress reject. */
  terminate: () => void;
};

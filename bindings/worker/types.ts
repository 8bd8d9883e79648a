/** The interface of `hebb/worker`, derived from that of the models. */
import type { Hebb, ModelOf } from "../hebb.js";
import type { Explanation } from "../lvq.js";
import type { Kind, OptionsOf } from "../options.js";
import type { Each, Fields, Input, Output, Predictions, Scores, Table, TrainState } from "../types.js";

/** The methods whose answer follows the form of their input, which a mapped type would forget. */
interface Questions {
  project: <X extends Input>(rows: X, fields?: Fields) => Promise<Output<X>>;
  reconstruct: <Y extends Input>(projected: Y) => Promise<Output<Y>>;
  probabilities: <X extends Input>(rows: X, fields?: Fields) => Promise<Output<X>>;
  score: <X extends Input>(rows: X, fields?: Fields) => Promise<Scores<X>>;
  predict: <X extends Input>(rows: X, fields?: Fields) => Promise<Predictions<X>>;
  explain: <X extends Input>(rows: X, fields?: Fields) => Promise<Each<X, Explanation>>;
}

type Promised<M, Member> = Member extends (...args: infer Args) => infer Result
  ? (
      ...args: Args
    ) => Result extends AsyncGenerator ? AsyncGenerator<TrainState<Remote<M>>, void> : Promise<Awaited<Result>>
  : Promise<Member>;

/** A model in a worker. Every method and property gives a promise, but for `kind` and `trainStates`. */
export type Remote<M> = Disposable & {
  readonly [Name in keyof M as Exclude<Name, symbol | "toString">]: Name extends "kind"
    ? M[Name]
    : Name extends keyof Questions
      ? Questions[Name]
      : Promised<M, M[Name]>;
};

type RemoteOptions<Options> = {
  [Name in keyof Options]: Options[Name] | (Name extends "metric" ? Remote<ModelOf<"lvq">> : never);
};

export type WorkerHebb = { [K in Kind]: (options?: RemoteOptions<OptionsOf[K]>) => Promise<Remote<ModelOf<K>>> } & {
  load: (...args: Parameters<Hebb["load"]>) => Promise<{ [K in Kind]: Remote<ModelOf<K>> }[Kind]>;
  readTable: (...args: Parameters<Hebb["readTable"]>) => Promise<Table>;
  /** Ends the worker and its models. Calls in progress reject. */
  terminate: () => void;
};

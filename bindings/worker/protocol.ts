/** The messages between a page and its worker. */
import type { ErrorCode } from "../errors.js";
import type { Kind } from "../options.js";
import type { Note, Progress } from "../types.js";

/** A model that lives in the worker, and the members that a proxy for it needs. */
export interface Reference {
  model: number;
  kind: Kind;
  /** The number of channels in a flat recording, or 0 if it takes no recordings. */
  channels: number;
  methods: string[];
  getters: string[];
}

/** A stream that lives in the worker. It is numbered among the models. */
export type StreamReference = Pick<Reference, "model" | "methods">;

/** A state of training. The last has no snapshot, since it shows the model itself. */
export type SentState = Progress & { notes?: Note[]; snapshot: Reference | null };

/** The methods that take their rows in one buffer, and that can be stopped. */
export type Fitting = "trainAsync" | "trainStates" | "evaluateAsync";

/** A table of Arrow or Arquero, as plain columns. Objects would put names such as "850" in an order of their own. */
export interface SentFrame {
  sentRows: number;
  sentColumns: Map<string, unknown[]>;
}

/** What every worker needs for its instance of the module. */
export interface Setup {
  module: WebAssembly.Module;
  memoryLimit: number | undefined;
}

/** The worker asks the page to start an extra worker that listens on `port` or, without one, to end it. */
export interface PoolRequest {
  extra: number;
  port?: MessagePort;
}

/** An operation of the model in `file`. */
export interface AnswerWork {
  file: Uint8Array;
  name: string;
  args: unknown[];
}

/** What an extra worker is sent: a task of the module, or a part of a batch to answer. */
export type Work = Uint8Array | AnswerWork;

export type Command =
  | ({ do: "start"; threads: number } & Setup)
  | ({ do: "join"; port: MessagePort } & Setup)
  | { do: "lose"; extra: number }
  | { do: "create"; name: Kind | "load"; args: unknown[] }
  | { do: "merge"; models: (number | null)[] | null }
  | { do: "readTable" | "surveyTable"; args: unknown[] }
  | { do: "call" | "get"; model: number; name: string; args: unknown[] }
  | { do: Fitting; model: number; args: unknown[] }
  | { do: "next" | "stop"; fit: number }
  | { do: "stream" | "dispose"; model: number };

export type Sent = Command & { id: number };

export type Reply = { id: number } & (
  { value: unknown } | { progress: Progress } | { error: { code: ErrorCode; message: string } } | { stopped: true }
);

/** What a Worker, a worker's own scope and Node's ports have in common. */
export interface Port<In, Out> {
  postMessage: (message: Out, transfer?: Transferable[]) => void;
  onmessage: ((event: { data: In }) => void) | null;
}

/** The program of the worker: it holds the module and the models, and carries out the page's commands. */
import { loading } from "../compile.js";
import type { Engine } from "../engine.js";
import { HebbError } from "../errors.js";
import { evaluate, readEvaluation } from "../evaluate.js";
import { fit, resultOf, type Piece } from "../fit.js";
import { handleOf } from "../handle-of.js";
import { engineOf, hebbOf, type Hebb } from "../hebb.js";
import type { Model } from "../model.js";
import { builtin } from "../platform.js";
import { FIELDS, splitArguments } from "../request.js";
import type { Stream } from "../stream.js";
import type { ArqueroTable, Batch, EvaluateOptions, Labels, Progress, TrainState } from "../types.js";
import { isItem } from "../values.js";
import { start } from "../wasi.js";
import { spreadAnswers } from "./answers.js";
import { join } from "./extra-thread.js";
import { invoke } from "./invoke.js";
import { Pool } from "./pool.js";
import type {
  PoolRequest,
  Port,
  Reference,
  Reply,
  Sent,
  SentFrame,
  SentState,
  Setup,
  StreamReference,
} from "./protocol.js";
import { lendTasks } from "./tasks.js";

type FitArguments = [Batch, Labels | undefined, EvaluateOptions?];

interface Iteration {
  model: Model;
  states: AsyncGenerator<TrainState<Model>, void>;
  snapshot: Reference | null;
}

const scope =
  "postMessage" in globalThis ? globalThis : (builtin("node:worker_threads") as { parentPort: unknown }).parentPort;
const port = scope as Port<Sent, Reply | PoolRequest>;

let hebb: Hebb;
/** Absent with one thread. */
let pool: Pool | undefined;
let lastId = 0;
const models = new Map<number, Model>();
const streams = new Map<number, Stream>();
/** The fits in progress, by the id of the command that began each. */
const controllers = new Map<number, AbortController>();
const iterations = new Map<number, Iteration>();

function register(model: Model): Reference {
  const { channels } = handleOf(model);
  const reference: Reference = { model: ++lastId, kind: model.kind, channels, methods: [], getters: [] };
  models.set(lastId, model);
  for (let at = Reflect.getPrototypeOf(model); at && at !== Object.prototype; at = Reflect.getPrototypeOf(at)) {
    for (const [name, member] of Object.entries(Object.getOwnPropertyDescriptors(at))) {
      if (name !== "constructor") (member.get ? reference.getters : reference.methods).push(name);
    }
  }
  return reference;
}

function registerStream(stream: Stream): StreamReference {
  streams.set(++lastId, stream);
  return { model: lastId, methods: Object.keys(stream) };
}

function find(id: number): Model {
  const model = models.get(id);
  if (!model) throw new HebbError("disposed", "the model has been disposed");
  return model;
}

/** Makes a table again of one that travelled as plain columns. */
function withMethods(value: unknown): unknown {
  if (!isItem(value) || !(value.sentColumns instanceof Map)) return value;
  const { sentRows, sentColumns } = value as unknown as SentFrame;
  return {
    numRows: () => sentRows,
    columnNames: () => [...sentColumns.keys()],
    array: (name) => sentColumns.get(name) as unknown[],
  } satisfies ArqueroTable;
}

/** Calls a method of a model or a stream. One that can use the pool gives a promise. */
function call(id: number, name: string, args: unknown[]): unknown {
  const stream = streams.get(id);
  if (stream || !pool) return invoke(stream ?? find(id), name, args);
  const model = find(id);
  const handle = handleOf(model);
  const [rows, second, third] = args;
  let pieces: Iterable<Piece<unknown>> | undefined;
  if (name === "train") pieces = fit(handle, rows, ...splitArguments(second, third, FIELDS));
  if (name === "evaluate") pieces = evaluate(handle, readEvaluation(handle.channels, rows, second, third, FIELDS));
  if (pieces) return resultOf(lendTasks(pool, handle.engine, pieces));
  return spreadAnswers(pool, model, handle, name, args);
}

async function runAsync(
  id: number,
  model: Model,
  method: "trainAsync" | "evaluateAsync",
  [rows, labels, settings]: FitArguments,
): Promise<unknown> {
  const controller = new AbortController();
  const onProgress = (progress: Progress): void => {
    port.postMessage({ id, progress });
  };
  controllers.set(id, controller);
  try {
    return await model[method](rows, labels, { ...settings, signal: controller.signal, onProgress });
  } finally {
    controllers.delete(id);
  }
}

function trainStates(id: number, model: Model, [rows, labels, settings]: FitArguments): number {
  const controller = new AbortController();
  const states = model.trainStates(rows, labels, { ...settings, signal: controller.signal });
  controllers.set(id, controller);
  iterations.set(id, { model, states, snapshot: null });
  return id;
}

async function nextState(fit: number): Promise<SentState> {
  const iteration = iterations.get(fit);
  if (!iteration) throw new DOMException("the fit was stopped", "AbortError");
  if (iteration.snapshot) models.delete(iteration.snapshot.model);
  const { model, ...progress } = (await iteration.states.next()).value as TrainState<Model>;
  iteration.snapshot = model === iteration.model ? null : register(model);
  return { ...progress, snapshot: iteration.snapshot };
}

async function stop(fit: number): Promise<void> {
  const iteration = iterations.get(fit);
  controllers.get(fit)?.abort();
  controllers.delete(fit);
  iterations.delete(fit);
  await iteration?.states.return();
  if (iteration?.snapshot) models.delete(iteration.snapshot.model);
}

function startEngine(setup: Setup): Promise<Engine> {
  return loading(async () => engineOf(await start(setup.module), setup));
}

function begin(engine: Engine, threads: number): void {
  hebb = hebbOf(engine);
  if (threads === 1) return;
  const extras = new Pool(threads - 1, (request, transfer) => {
    port.postMessage(request, transfer);
  });
  engine.spread = (pieces) => lendTasks(extras, engine, pieces);
  pool = extras;
}

function execute(command: Sent): unknown {
  switch (command.do) {
    case "start":
      return startEngine(command).then((engine) => {
        begin(engine, command.threads);
      });
    case "join":
      return startEngine(command).then((engine) => {
        join(engine, command.port);
      });
    case "lose":
      return pool?.lose(command.extra);
    case "create":
      return register(invoke(hebb, command.name, command.args) as Model);
    case "merge":
      return register(invoke(hebb, "merge", [command.models?.map((id) => id && find(id))]) as Model);
    case "readTable":
    case "surveyTable":
      return invoke(hebb, command.do, command.args);
    case "call":
      return call(command.model, command.name, command.args.map(withMethods));
    case "get":
      return Reflect.get(find(command.model), command.name);
    case "trainAsync":
    case "evaluateAsync":
      return runAsync(command.id, find(command.model), command.do, command.args as FitArguments);
    case "trainStates":
      return trainStates(command.id, find(command.model), command.args as FitArguments);
    case "next":
      return nextState(command.fit);
    case "stop":
      return stop(command.fit);
    case "stream":
      return registerStream(find(command.model).stream());
    case "dispose":
      for (const held of [models, streams]) {
        held.get(command.model)?.dispose();
        held.delete(command.model);
      }
      return undefined;
  }
}

async function respond(command: Sent): Promise<void> {
  const { id } = command;
  try {
    const value = await execute(command);
    // A message drops a member that is not enumerable.
    port.postMessage({ id, value: isItem(value) && value.heldOut ? { ...value, heldOut: value.heldOut } : value });
  } catch (error) {
    const { name, message } = error as Error;
    if (name === "AbortError") port.postMessage({ id, stopped: true });
    else port.postMessage({ id, error: { code: error instanceof HebbError ? error.code : "internal", message } });
  }
}

/** A call that is spread pauses for its results, and later commands must still come after it. */
let lastCall: Promise<unknown> = Promise.resolve();

port.onmessage = ({ data }) => {
  if (data.do === "lose") void respond(data);
  else if (data.do === "call") lastCall = lastCall.then(() => respond(data));
  else lastCall = lastCall.then(() => void respond(data));
};

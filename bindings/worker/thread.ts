/** The program of the worker: it holds the module and the models, and carries out the page's commands. */
import { loading } from "../compile.js";
import { HebbError } from "../errors.js";
import type { Handle } from "../handle.js";
import { connect, type Hebb } from "../hebb.js";
import type { MemoryOptions } from "../memory.js";
import type { Model } from "../model.js";
import { builtin } from "../platform.js";
import type { Stream } from "../stream.js";
import type { ArqueroTable, Batch, EvaluateOptions, Labels, Progress, TrainState } from "../types.js";
import { isItem } from "../values.js";
import { start } from "../wasi.js";
import type { Reply, Port, Reference, Sent, SentFrame, SentState, StreamReference } from "./protocol.js";

type FitArguments = [Batch, Labels | undefined, EvaluateOptions?];

interface Iteration {
  model: Model;
  states: AsyncGenerator<TrainState<Model>, void>;
  snapshot: Reference | null;
}

const scope =
  "postMessage" in globalThis ? globalThis : (builtin("node:worker_threads") as { parentPort: unknown }).parentPort;
const port = scope as Port<Sent, Reply>;

let hebb: Hebb;
let lastModel = 0;
const models = new Map<number, Model>();
const streams = new Map<number, Stream>();
/** The fits in progress, by the id of the command that began each. */
const controllers = new Map<number, AbortController>();
const iterations = new Map<number, Iteration>();

function register(model: Model): Reference {
  const { channels } = (model as unknown as { handle: Handle }).handle;
  const reference: Reference = { model: ++lastModel, kind: model.kind, channels, methods: [], getters: [] };
  models.set(lastModel, model);
  for (let at = Reflect.getPrototypeOf(model); at && at !== Object.prototype; at = Reflect.getPrototypeOf(at)) {
    for (const [name, member] of Object.entries(Object.getOwnPropertyDescriptors(at))) {
      if (name !== "constructor") (member.get ? reference.getters : reference.methods).push(name);
    }
  }
  return reference;
}

function registerStream(stream: Stream): StreamReference {
  streams.set(++lastModel, stream);
  return { model: lastModel, methods: Object.keys(stream) };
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

function invoke(target: object, name: string, args: unknown[]): unknown {
  return Reflect.apply(Reflect.get(target, name) as () => unknown, target, args);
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

async function begin(module: WebAssembly.Module, options: MemoryOptions): Promise<void> {
  hebb = await loading(async () => connect(await start(module), options));
}

function execute(command: Sent): unknown {
  switch (command.do) {
    case "start":
      return begin(command.module, command);
    case "create":
      return register(invoke(hebb, command.name, command.args) as Model);
    case "merge":
      return register(invoke(hebb, "merge", [command.models?.map((id) => id && find(id))]) as Model);
    case "readTable":
    case "surveyTable":
      return invoke(hebb, command.do, command.args);
    case "call":
      return invoke(streams.get(command.model) ?? find(command.model), command.name, command.args.map(withMethods));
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

port.onmessage = ({ data }) => void respond(data);

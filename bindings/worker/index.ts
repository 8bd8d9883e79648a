/** The entry `hebb/worker`: the same models, on a thread of their own. */
import { loading, type InitOptions } from "../compile.js";
import { describe, HebbError } from "../errors.js";
import { locate } from "../locate.js";
import type { Kind } from "../options.js";
import { builtin } from "../platform.js";
import { hasMetric, isItem } from "../values.js";
import { Channel } from "./channel.js";
import type { Reference } from "./protocol.js";
import { RemoteModel } from "./remote.js";
import type { WorkerHebb } from "./types.js";

export * from "../api.js";
export type { Remote, RemoteStream, WorkerHebb } from "./types.js";

export interface WorkerOptions extends InitOptions {
  /** The most threads that a large job is spread over. The default is the number of cores, or 1 under a `memoryLimit`. */
  threads?: number;
}

function cores(): number {
  const { navigator } = globalThis as { navigator?: Partial<Navigator> };
  const system = builtin("node:os") as { availableParallelism: () => number } | undefined;
  return navigator?.hardwareConcurrency ?? system?.availableParallelism() ?? 1;
}

/** Each thread has a memory of its own, so a caller who has limited the memory gets more threads only by asking. */
function chooseThreads({ threads, memoryLimit }: WorkerOptions): number {
  if (threads === undefined) return memoryLimit === undefined ? cores() : 1;
  if (Number.isInteger(threads) && threads >= 1) return threads;
  throw new HebbError("option", `threads must be a whole number from 1, not ${describe(threads)}`);
}

/** A classifier given as `metric`, from any thread, travels as its learned distance. */
async function plainOptions(options: unknown): Promise<unknown> {
  if (!isItem(options) || !hasMetric(options.metric)) return options;
  return { ...options, metric: await options.metric.metric };
}

function remoteHebb(channel: Channel): Record<keyof WorkerHebb, unknown> {
  const create = async (name: Kind | "load", ...args: unknown[]): Promise<RemoteModel> =>
    new RemoteModel(channel, (await channel.send({ do: "create", name, args })) as Reference);
  const maker = (kind: Kind) => async (options: unknown) => create(kind, await plainOptions(options));
  return {
    pca: maker("pca"),
    mca: maker("mca"),
    ica: maker("ica"),
    lvq: maker("lvq"),
    vq: maker("vq"),
    regressor: maker("regressor"),
    load: (file: unknown, options?: unknown) => create("load", file, options),
    merge: (models: unknown) => RemoteModel.merge(channel, models),
    readTable: (...args: unknown[]) => channel.send({ do: "readTable", args }),
    surveyTable: (...args: unknown[]) => channel.send({ do: "surveyTable", args }),
    terminate() {
      channel.end(new HebbError("disposed", "the worker has been terminated"));
    },
  };
}

/** Starts a worker with an instance of the module. The page compiles the module, so workers share its code. */
export function init(options: WorkerOptions = {}): Promise<WorkerHebb> {
  return loading(async () => {
    const threads = chooseThreads(options);
    const channel = new Channel();
    try {
      await channel.start({ module: await locate(options), memoryLimit: options.memoryLimit }, threads);
    } catch (error) {
      channel.end(new HebbError("module", "the worker did not start"));
      throw error;
    }
    return remoteHebb(channel) as WorkerHebb;
  });
}

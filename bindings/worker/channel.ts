/** The page's end of the line to a worker: it pairs commands with their replies. */
import { HebbError } from "../errors.js";
import { hideHeldOut } from "../evaluate.js";
import { printable } from "../notes.js";
import { finalizer } from "../platform.js";
import type { Note, Progress } from "../types.js";
import { isItem } from "../values.js";
import { Extras } from "./extras.js";
import type { Command, PoolRequest, Reply, Setup } from "./protocol.js";
import { spawn } from "./spawn.js";

interface Waiting {
  resolve: (value: unknown) => void;
  reject: (reason: unknown) => void;
  watch: Watch;
}

export interface Watch {
  /** Stops the command's fit, or the one named by `fit`. */
  signal?: AbortSignal | undefined;
  fit?: number;
  onProgress?: (progress: Progress) => void;
}

/** A message strips notes of the method that prints them, and can carry only the members that are enumerable. */
function restored(value: unknown): unknown {
  if (!isItem(value) || !value.notes) return value;
  value.notes = printable(value.notes as Note[]);
  return value.heldOut ? hideHeldOut(value) : value;
}

export class Channel {
  /** Frees the models whose proxies the collector finds forgotten. */
  readonly forgotten = finalizer((model) => void this.release({ do: "dispose", model }));

  private readonly waiting = new Map<number, Waiting>();
  private lastId = 0;
  private ended: HebbError | null = null;
  private extras: Extras | undefined;
  private readonly thread = spawn(
    (reply) => {
      this.receive(reply);
    },
    ({ message }) => {
      this.end(new HebbError("module", `the worker failed: ${message ?? "its script could not be loaded"}`));
    },
  );

  /** Starts the module in the worker, which may then use so many threads. */
  async start(setup: Setup, threads: number): Promise<void> {
    this.extras = new Extras(setup, (extra) => void this.release({ do: "lose", extra }));
    await this.send({ do: "start", threads, ...setup });
  }

  async send(command: Command, watch: Watch = {}, transfer: Transferable[] = []): Promise<unknown> {
    if (this.ended) throw this.ended;
    watch.signal?.throwIfAborted();
    const id = ++this.lastId;
    try {
      this.thread.postMessage({ ...command, id }, transfer);
    } catch (cause) {
      throw new HebbError("input", `a worker takes only plain data: ${(cause as Error).message}`, { cause });
    }
    const stop = (): void => void this.release({ do: "stop", fit: watch.fit ?? id });
    watch.signal?.addEventListener("abort", stop);
    this.thread.ref?.();
    try {
      return await new Promise((resolve, reject) => this.waiting.set(id, { resolve, reject, watch }));
    } finally {
      watch.signal?.removeEventListener("abort", stop);
      this.waiting.delete(id);
      if (this.waiting.size === 0) this.thread.unref?.();
    }
  }

  /** Gives a command that frees something, which the end of the worker does just as well. */
  async release(command: Command): Promise<void> {
    await this.send(command).catch(() => undefined);
  }

  /** Ends the worker. Calls in progress, and all later ones, fail with `reason`. */
  end(reason: HebbError): void {
    this.ended ??= reason;
    this.thread.terminate();
    this.extras?.endAll();
    for (const { reject } of this.waiting.values()) reject(reason);
  }

  private receive(reply: Reply | PoolRequest): void {
    if ("extra" in reply) {
      if (!this.ended) this.extras?.serve(reply);
      return;
    }
    const call = this.waiting.get(reply.id);
    if (!call) return;
    if ("progress" in reply) call.watch.onProgress?.(reply.progress);
    else if ("error" in reply) call.reject(new HebbError(reply.error.code, reply.error.message));
    else if ("stopped" in reply) call.reject(call.watch.signal?.reason);
    else call.resolve(restored(reply.value));
  }
}

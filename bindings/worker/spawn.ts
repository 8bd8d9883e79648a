/** Starts the program of thread.ts, in whatever kind of worker the runtime has. */
import { HebbError } from "../errors.js";
import { builtin } from "../platform.js";
import type { Reply, Sent, PoolRequest } from "./protocol.js";

export interface Thread {
  postMessage: (message: Sent, transfer: Transferable[]) => void;
  terminate: () => unknown;
  /** Node's: whether the thread keeps the process alive. */
  ref?: () => void;
  unref?: () => void;
}

interface NodeThreads {
  Worker: new (file: URL, options: object) => Thread & { on: (event: string, listener: (_: never) => void) => void };
}

/** Named apart, so that bundlers do not take Node's use of the file for an asset. */
const THREAD_FILE = "thread.js";

export function spawn(
  receive: (message: Reply | PoolRequest) => void,
  fail: (event: { message?: string }) => void,
): Thread {
  if (typeof Worker === "undefined") {
    const threads = builtin("node:worker_threads") as NodeThreads | undefined;
    if (!threads) throw new HebbError("module", 'this runtime has no workers: import "hebb" instead');
    const here = import.meta.url;
    const thread = new threads.Worker(new URL(THREAD_FILE, here), { execArgv: [] });
    thread.on("message", receive);
    thread.on("error", fail);
    thread.on("exit", () => {
      fail({ message: "it has exited" });
    });
    return thread;
  }
  // Vite and webpack find the worker's file by this very form.
  const worker = new Worker(new URL("./thread.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }: MessageEvent<Reply | PoolRequest>) => {
    receive(data);
  };
  worker.onerror = fail;
  return worker;
}

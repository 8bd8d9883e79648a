/** Runs a job in a worker of its own. */
import { inPageWords } from "./advice.js";
import type { Job, Reply } from "./messages.js";

/** A page that falls further behind than this skips frames. */
const MOST_WAITING = 8;

/** Yields the worker's replies. An abort ends the worker at once, and throws the signal's reason. */
export async function* run(job: Job, signal: AbortSignal): AsyncGenerator<Reply, void> {
  signal.throwIfAborted();
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  let waiting: Reply[] = [];
  let wake = (): void => undefined;
  const receive = (reply: Reply): void => {
    if (reply.type === "frame" && waiting.length >= MOST_WAITING) waiting = waiting.filter((_, i) => i % 2 === 0);
    waiting.push(reply);
    wake();
  };
  worker.onmessage = (event: MessageEvent<Reply>) => {
    receive(event.data);
  };
  worker.onerror = (event) => {
    event.preventDefault();
    receive({ type: "error", message: event.message || "the page's worker could not be loaded" });
  };
  signal.addEventListener("abort", () => {
    worker.terminate();
    wake();
  });
  worker.postMessage(job);
  try {
    for (;;) {
      signal.throwIfAborted();
      const reply = waiting.shift();
      if (!reply) await new Promise<void>((resolve) => (wake = resolve));
      else if (reply.type === "error") throw new Error(inPageWords(reply.message));
      else if (reply.type === "end") return;
      else yield reply;
    }
  } finally {
    worker.terminate();
  }
}

/**
 * The page's part in a pool: it starts and ends the extra workers, because not every runtime lets one worker start
 * another. Their work goes through ports of their own, so a busy page does not hold it up.
 */
import type { PoolRequest, Setup } from "./protocol.js";
import { spawn, type Thread } from "./spawn.js";

export class Extras {
  private readonly threads = new Map<number, Thread>();

  constructor(
    private readonly setup: Setup,
    /** Hears of each extra worker that could not start, or has died. */
    private readonly onLost: (extra: number) => void,
  ) {}

  /** A request with a port starts an extra worker, and one without ends it. */
  serve({ extra, port }: PoolRequest): void {
    if (port) this.start(extra, port);
    else this.end(extra);
  }

  endAll(): void {
    for (const extra of this.threads.keys()) this.end(extra);
  }

  private start(extra: number, port: MessagePort): void {
    const lose = (): void => {
      if (!this.threads.has(extra)) return; // it was ended on purpose
      this.end(extra);
      this.onLost(extra);
    };
    try {
      const thread = spawn((reply) => {
        if ("error" in reply) lose();
      }, lose);
      this.threads.set(extra, thread);
      thread.postMessage({ do: "join", id: 0, port, ...this.setup }, [port]);
      thread.unref?.();
    } catch {
      this.end(extra);
      this.onLost(extra);
    }
  }

  private end(extra: number): void {
    this.threads.get(extra)?.terminate();
    this.threads.delete(extra);
  }
}

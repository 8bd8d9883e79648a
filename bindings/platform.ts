/** The globals that some runtimes lack: Jest's jsdom hides those of Node, and older Cloudflare Workers have fewer. */

/** One of Node's modules, in a runtime that has them. An import of it would trouble bundlers. */
export function builtin(name: string): unknown {
  const { process } = globalThis as { process?: { getBuiltinModule?: (name: string) => unknown } };
  return process?.getBuiltinModule?.(name);
}

const globals: Partial<typeof globalThis> = globalThis;

export const { TextEncoder, TextDecoder } = (
  globals.TextEncoder && globals.TextDecoder ? globals : builtin("node:util")
) as typeof globalThis;

/** Calls `free` for each object that the collector finds forgotten. Where that cannot be known, only `dispose` frees. */
export function finalizer(free: (id: number) => void): FinalizationRegistry<number> | undefined {
  return globals.FinalizationRegistry && new globals.FinalizationRegistry(free);
}

/** Waits for a new task. A timer is the last resort, since a hidden tab slows it to one a second. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    if (!globals.MessageChannel) {
      setTimeout(resolve);
      return;
    }
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

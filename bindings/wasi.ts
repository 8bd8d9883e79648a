/** The little of WASI that Go's runtime needs: no files, arguments or environment. */
import { HebbError } from "./errors.js";
import { TextDecoder } from "./platform.js";

const BAD_DESCRIPTOR = 8;

/** Instantiates the wasip1 module and starts its runtime. */
export async function start(module: WebAssembly.Module): Promise<WebAssembly.Instance> {
  const memory = (): ArrayBuffer => (instance.exports.memory as WebAssembly.Memory).buffer;
  const read = (address: number): number => new DataView(memory()).getUint32(address >>> 0, true);
  const write = (address: number, value: number): number => {
    new DataView(memory()).setUint32(address >>> 0, value, true);
    return 0;
  };
  const none = (count: number, size: number): number => write(count, 0) + write(size, 0);
  let lastWords = ""; // the runtime writes only as it dies

  /** A runtime that has died would trap or answer wrongly, so every later call gets this error. */
  function stop(): never {
    const fail = (): never => {
      throw new HebbError("internal", `the module stopped; call init again. ${lastWords.slice(0, 500)}`);
    };
    for (const name in exports) if (name !== "memory") exports[name] = name === "dispose" ? () => 0 : fail;
    return fail();
  }

  const calls: Record<string, (...args: never[]) => number> = {
    args_sizes_get: none,
    environ_sizes_get: none,
    args_get: () => 0,
    environ_get: () => 0,
    sched_yield: () => 0,
    poll_oneoff: (_in: number, _out: number, _count: number, events: number) => write(events, 0),
    clock_time_get(_clock: number, _precision: bigint, time: number) {
      // Go stops if the time is zero, as it is at the top level of a Cloudflare Worker.
      const nanoseconds = BigInt(Math.round((performance.timeOrigin + performance.now()) * 1e6)) + 1n;
      new DataView(memory()).setBigUint64(time >>> 0, nanoseconds, true);
      return 0;
    },
    // These only seed Go's hash tables. Cloudflare Workers refuse crypto's random values at the top level.
    random_get(address: number, bytes: number) {
      new Uint8Array(memory(), address >>> 0, bytes).set(Array.from({ length: bytes }, () => Math.random() * 256));
      return 0;
    },
    fd_write(_file: number, parts: number, count: number, written: number) {
      let bytes = 0;
      for (let part = parts; part < parts + 8 * count; part += 8) {
        lastWords += new TextDecoder().decode(new Uint8Array(memory(), read(part), read(part + 4)));
        bytes += read(part + 4);
      }
      if (/fatal error: .*\n/.test(lastWords)) stop();
      return write(written, bytes);
    },
    proc_exit: stop,
  };
  const imports = WebAssembly.Module.imports(module).map(({ name }) => [name, calls[name] ?? (() => BAD_DESCRIPTOR)]);
  const instance = await WebAssembly.instantiate(module, {
    wasi_snapshot_preview1: Object.fromEntries(imports) as WebAssembly.ModuleImports,
  });
  const exports = { ...instance.exports };
  (exports._initialize as () => void)();
  return { exports };
}

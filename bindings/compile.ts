/** Gets a compiled module from wherever the caller has it, or says why it cannot. */
import { asBytes, isBytes } from "./engine.js";
import { describe, HebbError } from "./errors.js";
import type { MemoryOptions } from "./memory.js";
import { builtin, TextDecoder } from "./platform.js";

export type ModuleSource = string | URL | ArrayBuffer | ArrayBufferView | Response | WebAssembly.Module;

export interface InitOptions extends MemoryOptions {
  /** Where to find hebb.wasm, if not beside the package's code. */
  module?: ModuleSource | PromiseLike<ModuleSource>;
}

interface Files {
  readFileSync: (path: string | URL) => Uint8Array<ArrayBuffer>;
}

/** A module with nothing but the type of a function that returns a v128. */
const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];
const HEADER_BYTES = 8;

/** A file is read in one call, which takes a fraction of the time of reading it piece by piece in the background. */
async function read(place: string | URL): Promise<Response | Uint8Array<ArrayBuffer>> {
  const text = String(place);
  const files = builtin("node:fs") as Files | undefined;
  if (!files || /^(https?|data|blob):/i.test(text)) return fetch(place);
  return files.readFileSync(/^file:/i.test(text) ? new URL(text) : text);
}

/** `origin` names where the bytes came from. */
async function compileBytes(source: BufferSource, origin: string): Promise<WebAssembly.Module> {
  try {
    return await WebAssembly.compile(source);
  } catch (cause) {
    if (/^\s*</.test(new TextDecoder().decode(asBytes(source, "").subarray(0, 256)))) {
      const advice = "serve hebb.wasm there, give its place to init({ module }), or import hebb/inline";
      throw new Error(`${origin} is an HTML page, not the module: ${advice}`, { cause });
    }
    if (!WebAssembly.validate(new Uint8Array(SIMD_PROBE))) {
      const needed = "Hebb needs a current Chrome, Edge, Firefox or Safari";
      throw new Error(`this browser has no WebAssembly SIMD: ${needed}`, { cause });
    }
    throw cause;
  }
}

export async function compile(source: ModuleSource): Promise<WebAssembly.Module> {
  if (typeof source === "string" || source instanceof URL) return compile(await read(source));
  if (isBytes(source)) return compileBytes(source as BufferSource, "the file");
  if (source instanceof WebAssembly.Module) return source;
  const response: unknown = source;
  if (typeof Response === "undefined" || !(response instanceof Response)) {
    throw new Error(`module must be a URL, bytes, a Response or a WebAssembly.Module, not ${describe(response)}`);
  }
  if (!response.ok) throw new Error(`${response.url} answered with status ${response.status}`);
  try {
    return await WebAssembly.compileStreaming(response.clone());
  } catch {
    // Streaming needs the type application/wasm and a runtime that offers it. Any other failure recurs, and is explained.
    return compileBytes(await response.arrayBuffer(), `the answer from ${response.url || "the server"}`);
  }
}

/** Only a policy refuses an empty module. Each browser words that refusal differently, and few name the remedy. */
async function policyAdvice(): Promise<string> {
  try {
    await WebAssembly.compile(new Uint8Array(SIMD_PROBE.slice(0, HEADER_BYTES)));
    return "";
  } catch {
    const page = "add 'wasm-unsafe-eval' to script-src in the Content-Security-Policy";
    return `compiling is forbidden here: ${page} or, on an edge server, give init({ module }) a compiled module. `;
  }
}

/** Runs the steps of an `init`, and gives their failures the code `module`. */
export async function loading<T>(steps: () => Promise<T>): Promise<T> {
  try {
    if (typeof WebAssembly === "undefined") throw new Error("this browser has no WebAssembly, or it is turned off");
    return await steps();
  } catch (cause) {
    if (cause instanceof HebbError) throw cause;
    const advice = typeof WebAssembly === "undefined" ? "" : await policyAdvice();
    throw new HebbError("module", `cannot load hebb.wasm: ${advice}${(cause as Error).message}`, { cause });
  }
}

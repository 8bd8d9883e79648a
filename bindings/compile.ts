/** Gets a compiled module from wherever the caller has it. */
import { describe } from "./errors.js";

export type ModuleSource = string | URL | ArrayBuffer | ArrayBufferView | Response | WebAssembly.Module;

interface Files {
  readFile: (path: string | URL) => Promise<Uint8Array<ArrayBuffer>>;
}

/** The file system of a server runtime. An import of it would trouble bundlers. */
function files(): Files | undefined {
  const { process } = globalThis as { process?: { getBuiltinModule?: (name: string) => Files } };
  return process?.getBuiltinModule?.("node:fs/promises");
}

async function read(place: string | URL): Promise<Response | Uint8Array<ArrayBuffer>> {
  const text = String(place);
  const system = files();
  if (!system || /^(https?|data|blob):/i.test(text)) return fetch(place);
  return system.readFile(/^file:/i.test(text) ? new URL(text) : text);
}

export async function compile(source: ModuleSource): Promise<WebAssembly.Module> {
  if (typeof source === "string" || source instanceof URL) return compile(await read(source));
  if (source instanceof ArrayBuffer || ArrayBuffer.isView(source)) return WebAssembly.compile(source as BufferSource);
  if (source instanceof WebAssembly.Module) return source;
  const response: unknown = source;
  if (!(response instanceof Response)) {
    throw new Error(`module must be a URL, bytes, a Response or a WebAssembly.Module, not ${describe(response)}`);
  }
  if (!response.ok) throw new Error(`${response.url} answered with status ${response.status}`);
  return WebAssembly.compile(await response.arrayBuffer());
}

/** The entry `hebb/inline`, which the build turns into one file with the module inside. */
import { compile, loading } from "./compile.js";
import { connect, type Hebb } from "./hebb.js";
import type { MemoryOptions } from "./memory.js";
import { builtin } from "./platform.js";
import { start } from "./wasi.js";

export * from "./api.js";

/** hebb.wasm, gzipped and in base64. The build defines it. */
declare const PACKED_MODULE: string;

let compiled: WebAssembly.Module | undefined;

/** A page's security policy may forbid fetching a data URL, so the text is decoded here. */
function unpack(): Response | Uint8Array {
  const text = atob(PACKED_MODULE);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  // Under jsdom the web's streams are missing or incomplete, but Node is there.
  const zlib = builtin("node:zlib") as { gunzipSync: (packed: Uint8Array) => Uint8Array } | undefined;
  if (zlib) return zlib.gunzipSync(bytes);
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip")));
}

/** The module in this file, compiled once. The `init` of another entry takes it as `module`. */
export async function embeddedModule(): Promise<WebAssembly.Module> {
  return (compiled ??= await compile(unpack()));
}

/** Starts an instance of the module, with a memory of its own. It makes no request. */
export function init(options: MemoryOptions = {}): Promise<Hebb> {
  return loading(async () => connect(await start(await embeddedModule()), options));
}

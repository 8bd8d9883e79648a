/** The entry `hebb/inline`, which the build turns into one file with the module inside. */
import { compile, loading } from "./compile.js";
import { connect, type Hebb } from "./hebb.js";
import type { MemoryOptions } from "./memory.js";
import { start } from "./wasi.js";

export * from "./api.js";

/** hebb.wasm, gzipped and in base64. The build defines it. */
declare const PACKED_MODULE: string;

let compiled: WebAssembly.Module | undefined;

/** A page's security policy may forbid fetching a data URL, so the text is decoded here. */
function unpack(): Response {
  const text = atob(PACKED_MODULE);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
}

/** Starts an instance of the module, with a memory of its own. It makes no request. */
export function init(options: MemoryOptions = {}): Promise<Hebb> {
  return loading(async () => connect(await start((compiled ??= await compile(unpack()))), options));
}

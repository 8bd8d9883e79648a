import { compile, type InitOptions } from "./compile.js";

let bundled: WebAssembly.Module | undefined;

/** Compiles the caller's module, or else the one beside this file. Bundlers know this form of URL. */
export async function locate({ module }: InitOptions): Promise<WebAssembly.Module> {
  return module ? compile(await module) : (bundled ??= await compile(new URL("./hebb.wasm", import.meta.url)));
}

/// <reference lib="esnext.disposable" preserve="true" />
import { compile, type ModuleSource } from "./compile.js";
import { HebbError } from "./errors.js";
import { connect, type Hebb } from "./hebb.js";
import { start } from "./wasi.js";

export { connect, HebbError };
export type { Hebb, ModuleSource };
export type { ErrorCode } from "./errors.js";
export type { ModelOf } from "./hebb.js";
export type { Contender, Explanation, LVQ } from "./lvq.js";
export type { Info, Model } from "./model.js";
export type * from "./options.js";
export type { ICA, MCA, PCA } from "./projections.js";
export type { Column, TableOptions } from "./table.js";
export type * from "./types.js";

export interface InitOptions {
  /** Where to find hebb.wasm, if not beside this file. */
  module?: ModuleSource | PromiseLike<ModuleSource>;
}

let bundled: WebAssembly.Module | undefined;

/** Starts an instance of the module, with a memory of its own. */
export async function init({ module }: InitOptions = {}): Promise<Hebb> {
  try {
    const compiled = module
      ? await compile(await module)
      : (bundled ??= await compile(new URL("./hebb.wasm", import.meta.url)));
    return connect(await start(compiled));
  } catch (cause) {
    if (cause instanceof HebbError) throw cause;
    throw new HebbError("module", `cannot load hebb.wasm: ${(cause as Error).message}`, { cause });
  }
}

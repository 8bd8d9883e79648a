/**
 * The entry `hebb` on a server. A bundler may leave hebb.wasm behind there, or give it an address that only a browser
 * could fetch. Every bundler follows an import, so the copy in hebb/inline stands in.
 */
import { HebbError, init as initFromFile, type Hebb, type InitOptions } from "./index.js";

export * from "./index.js";

/** Starts an instance of the module, with a memory of its own. */
export async function init(options: InitOptions = {}): Promise<Hebb> {
  try {
    return await initFromFile(options);
  } catch (error) {
    if (!(error instanceof HebbError) || error.code !== "module" || options.module) throw error;
    const module = await import("./inline.js").then((inline) => inline.embeddedModule()).catch(() => undefined);
    if (!module) throw error;
    return initFromFile({ ...options, module });
  }
}

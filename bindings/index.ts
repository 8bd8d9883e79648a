import { loading, type InitOptions } from "./compile.js";
import { connect, type Hebb } from "./hebb.js";
import { locate } from "./locate.js";
import { start } from "./wasi.js";

export * from "./api.js";
export { connect };

/** Starts an instance of the module, with a memory of its own. */
export function init(options: InitOptions = {}): Promise<Hebb> {
  return loading(async () => connect(await start(await locate(options)), options));
}

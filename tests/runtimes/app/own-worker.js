// A user's own Web Worker. Import maps do not reach workers, so it names the file.
import { fingerprint } from "./fingerprint.js";
import { init } from "./node_modules/hebb/dist/index.js";

globalThis.postMessage(await fingerprint(await init()));

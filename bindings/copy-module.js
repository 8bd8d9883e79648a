// Puts the committed module beside the compiled binding, so that installing the package needs no Go.
import { copyFileSync } from "node:fs";

copyFileSync(new URL("../host/module/hebb.wasm", import.meta.url), new URL("../dist/hebb.wasm", import.meta.url));

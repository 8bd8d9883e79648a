// Follows tsc. It puts the committed module beside the binding, so that installing the package needs no Go,
// and packs the two into the one file of hebb/inline. It also minifies the scripts, which pages download.
// The names of methods and exports stay, for stack traces, and the types keep their comments.
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const path = (name) => fileURLToPath(new URL(name, import.meta.url));
const module = readFileSync(path("../host/module/hebb.wasm"));

writeFileSync(path("../dist/hebb.wasm"), module);
await build({
  entryPoints: [path("../dist/**/*.js")],
  outdir: path("../dist"),
  allowOverwrite: true,
  minify: true,
  target: "es2022",
});
await build({
  entryPoints: [path("inline.ts")],
  outfile: path("../dist/inline.js"),
  bundle: true,
  format: "esm",
  target: "es2022",
  define: { PACKED_MODULE: JSON.stringify(gzipSync(module, { level: 9 }).toString("base64")) },
});

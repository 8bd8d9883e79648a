// Follows tsc, which writes the types. It puts the committed module beside the binding, so that installing the package
// needs no Go, and packs the two into the one file of hebb/inline. The other entries are minified, and share their
// common code in chunks. The names of methods stay, for stack traces, and the types keep their comments.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const path = (name) => fileURLToPath(new URL(name, import.meta.url));
const module = readFileSync(path("../host/module/hebb.wasm"));
const common = { bundle: true, format: "esm", target: "es2022" };

/** The package's entries and the worker's program. Tests and benchmarks start the module by the last two. */
const ENTRIES = ["index", "plot", "worker/index", "worker/thread", "compile", "wasi"];

// A chunk is named by its content, so those of an earlier build would pile up.
for (const name of readdirSync(path("../dist"), { recursive: true })) {
  if (name.endsWith(".js")) rmSync(path(`../dist/${name}`));
}
writeFileSync(path("../dist/hebb.wasm"), module);
const { outputFiles } = await build({
  ...common,
  entryPoints: ENTRIES.map((name) => path(`${name}.ts`)),
  outdir: path("../dist"),
  packages: "external",
  splitting: true,
  minify: true,
  write: false,
});
// No chunk has side effects, and bundlers warn of an import that is made only for those.
for (const file of outputFiles) writeFileSync(file.path, file.text.replace(/import"[./]+chunk-\w+\.js";/g, ""));
await build({
  ...common,
  entryPoints: [path("inline.ts")],
  outfile: path("../dist/inline.js"),
  define: { PACKED_MODULE: JSON.stringify(gzipSync(module, { level: 9 }).toString("base64")) },
});
// The server's entry stays apart from the chunks, so that it adds nothing to what a page loads.
await build({ ...common, bundle: false, entryPoints: [path("node.ts")], outfile: path("../dist/node.js") });

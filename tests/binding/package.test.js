import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import ts from "typescript";
import { root } from "../support/samples.js";

function gzipped(t, files) {
  const { length } = gzipSync(Buffer.concat(files.map((name) => readFileSync(new URL(name, root)))), { level: 9 });
  t.diagnostic(`${length} bytes`);
  return length;
}

test("the module is at most 1.25 MB gzipped", (t) => assert.ok(gzipped(t, ["dist/hebb.wasm"]) <= 1_250_000));

test("the files that the main entry loads are under 15 kB gzipped", async (t) => {
  const settings = { absWorkingDir: fileURLToPath(root), bundle: true, format: "esm", metafile: true, write: false };
  const { metafile } = await build({ ...settings, entryPoints: ["dist/index.js"] });
  assert.ok(gzipped(t, Object.keys(metafile.inputs)) < 15_000);
});

test("the types follow the form of the input", () => {
  const program = ts.createProgram([fileURLToPath(new URL("usage.ts", import.meta.url))], {
    strict: true,
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.NodeNext,
    types: [],
    skipLibCheck: true,
  });
  const problems = ts
    .getPreEmitDiagnostics(program)
    .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, "\n"));
  assert.deepEqual(problems, []);
});

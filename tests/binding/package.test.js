import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import ts from "typescript";
import { root } from "../support/samples.js";

function gzipped(t, extension) {
  const dist = new URL("dist/", root);
  const files = readdirSync(dist).filter((name) => name.endsWith(extension));
  assert.notEqual(files.length, 0);
  const { length } = gzipSync(Buffer.concat(files.map((name) => readFileSync(new URL(name, dist)))), { level: 9 });
  t.diagnostic(`${length} bytes`);
  return length;
}

test("the module is at most 1.1 MB gzipped", (t) => assert.ok(gzipped(t, ".wasm") <= 1_100_000));

test("the binding is under 15 kB gzipped", (t) => assert.ok(gzipped(t, ".js") < 15_000));

test("the types follow the form of the input", () => {
  const program = ts.createProgram([fileURLToPath(new URL("usage.ts", import.meta.url))], {
    strict: true,
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.NodeNext,
    types: [],
  });
  const problems = ts
    .getPreEmitDiagnostics(program)
    .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, "\n"));
  assert.deepEqual(problems, []);
});

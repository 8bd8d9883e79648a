import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { connect, init } from "hebb";
import { compile } from "../../dist/compile.js";
import { start } from "../../dist/wasi.js";
import { hebbError } from "../support/assert.js";
import { root, sample } from "../support/samples.js";

const hebb = await init();
const { rows, labels } = sample("digits");
const url = new URL("dist/hebb.wasm", root);

/** Connects to a real instance with some of its exports replaced. */
async function connectWith(replace) {
  const { exports } = await start(await compile(url));
  return connect({ exports: { ...exports, ...replace(exports) } });
}

test("init takes a URL, a path, bytes, a Response, a promise or a module", async () => {
  const bytes = readFileSync(url);
  const forms = [url, url.href, fileURLToPath(url), bytes, new Response(bytes), WebAssembly.compile(bytes)];
  for (const module of forms) assert.equal((await init({ module })).pca().info().kind, "pca");
});

test("init says why a module did not load", async () => {
  await assert.rejects(init({ module: new URL("absent.wasm", url) }), hebbError("module", /absent\.wasm/));
  await assert.rejects(init({ module: new Response("", { status: 404 }) }), hebbError("module", /404/));
  await assert.rejects(init({ module: new Uint8Array(8) }), hebbError("module"));
  await assert.rejects(
    connectWith(() => ({ abi: () => 99 })),
    hebbError("module", /interface 99/),
  );
});

test("init says so when a server sends a page, or the runtime has no SIMD", async (t) => {
  await assert.rejects(init({ module: new Response("\n<!doctype html>") }), hebbError("module", /is an HTML page/));
  await assert.rejects(init({ module: new Uint8Array(8) }), ({ message }) => !/SIMD|HTML/.test(message));
  t.mock.method(WebAssembly, "compile", () => Promise.reject(new WebAssembly.CompileError("invalid type")));
  t.mock.method(WebAssembly, "validate", () => false);
  await assert.rejects(init({ module: url }), hebbError("module", /no WebAssembly SIMD/));
});

test("hebb/inline needs no other file, and saves the same bytes", async () => {
  const alone = await import(`data:text/javascript;base64,${readFileSync(new URL("inline.js", url), "base64")}`);
  const [model, twin] = [(await alone.init()).pca(), hebb.pca()];
  for (const each of [model, twin]) each.train(rows);
  assert.deepEqual(model.save(), twin.save());
});

test("load restores the kind and the whole state", () => {
  for (const kind of ["pca", "lvq"]) {
    const model = hebb[kind]();
    model.train(rows.slice(0, 300), labels.slice(0, 300));
    const copy = hebb.load(model.save().buffer);
    assert.equal(copy.kind, kind);
    for (const each of [model, copy]) each.step(rows[400], labels[400]);
    assert.deepEqual(copy.save(), model.save());
  }
});

test("a disposed model says so, and cannot reach its successor", () => {
  const model = hebb.pca();
  model[Symbol.dispose]();
  const next = hebb.pca();
  model.dispose();
  for (const call of ["train", "step", "project", "save"]) {
    for (const input of [rows[0], rows]) assert.throws(() => model[call](input), hebbError("disposed"));
  }
  assert.equal(next.info().trained, false);
});

test("the collector frees forgotten models, and only those", async () => {
  let freed = 0;
  const counted = await connectWith(({ dispose }) => ({ dispose: (handle) => (freed++, dispose(handle)) }));
  const kept = counted.pca();
  (() => {
    counted.pca().dispose();
    for (let i = 0; i < 10; i++) counted.pca();
  })();
  for (let round = 0; round < 100 && freed < 11; round++) {
    globalThis.gc();
    await setTimeout(5);
  }
  assert.equal(freed, 11);
  assert.equal(kept.info().kind, "pca");
});

test("trainAsync gives the model of train, and reports its progress", async () => {
  const [model, twin] = [hebb.lvq(), hebb.lvq()];
  const fractions = [];
  const result = await model.trainAsync(rows, labels, { onProgress: ({ fraction }) => fractions.push(fraction) });
  assert.deepEqual(result, twin.train(rows, labels));
  assert.deepEqual(model.save(), twin.save());
  assert.deepEqual(
    fractions,
    fractions.toSorted((a, b) => a - b),
  );
  assert.equal(fractions.at(-1), 1);
});

test("a timer can abort trainAsync, and the model answers from its old state throughout", async () => {
  // Row by row, a fit makes all its passes. Whole batches can converge within one slice, before any timer.
  const model = hebb.pca({ rule: "sanger", batch: 1, epochs: 1000, components: 16 });
  model.step(rows);
  const [before, answer] = [model.save(), model.project(rows[0])];
  const controller = new AbortController();
  const fit = model.trainAsync(rows, { signal: controller.signal });
  assert.throws(() => model.step(rows[0]), hebbError("usage", /trainAsync/));
  await assert.rejects(model.trainAsync(rows), hebbError("usage"));
  await setTimeout(1);
  assert.deepEqual(model.project(rows[0]), answer);
  controller.abort();
  await assert.rejects(fit, { name: "AbortError" });
  assert.deepEqual(model.save(), before);
  model.step(rows[0]);
});

test("disposing of a model ends its trainAsync", async () => {
  const model = hebb.pca();
  const fit = model.trainAsync(rows);
  model.dispose();
  await assert.rejects(fit, hebbError("disposed"));
});

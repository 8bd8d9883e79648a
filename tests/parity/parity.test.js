import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInThisContext } from "node:vm";
import { connect, init } from "hebb";
import { openPage, skip } from "../support/browser.js";
import { exchange } from "../support/exchange.js";
import { root } from "../support/samples.js";
import { jobs } from "./jobs.js";
import { play } from "./play.js";

const inNode = await play(await init(), jobs);

const inGo = (runtime, env) =>
  exchange("go", ["run", "-tags=noasm", "./tests/parity/hashes", runtime], jobs, { ...process.env, ...env });

test("the hashes tell models apart", () => {
  const saved = Object.entries(inNode)
    .filter(([name]) => name.endsWith("float64"))
    .flatMap(([, lines]) => lines.filter((line) => line.startsWith("save")));
  const calls = jobs.filter((job) => job.bits === 64).flatMap((job) => job.calls);
  assert.equal(new Set(saved).size, calls.filter(({ name }) => name === "save").length);
});

test("Chromium gives the bytes that Node gives", { skip }, async (t) => {
  const page = await openPage(t);
  // Playwright passes one string much faster than many small values.
  const hashes = await page.evaluate(async (text) => {
    const { init } = await import("/dist/index.js");
    const { play } = await import("/tests/parity/play.js");
    return play(await init(), JSON.parse(text));
  }, JSON.stringify(jobs));
  assert.deepEqual(hashes, inNode);
});

test("the GOOS=js build gives the bytes that Node gives", async () => {
  runInThisContext(readFileSync(new URL("build/js/wasm_exec.js", root), "utf8"));
  const go = new globalThis.Go();
  const { instance } = await WebAssembly.instantiate(
    readFileSync(new URL("build/js/hebb.wasm", root)),
    go.importObject,
  );
  go.run(instance);
  assert.deepEqual(await play(connect(instance), jobs), inNode);
});

test("wazero gives the bytes that Node gives", async () => {
  assert.deepEqual(await inGo("wazero"), inNode);
});

test(
  "native core gives the bytes that Node gives",
  { skip: process.arch !== "x64" && "skipped: only amd64 does" },
  async () => {
    assert.deepEqual(await inGo("native", { GOAMD64: "v1" }), inNode);
  },
);

// tests/binding/engine-limit.test.js runs this file again in an engine that grants only 128 MiB.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { connect, init } from "hebb";
import { init as initInline } from "hebb/inline";
import { init as initWorker } from "hebb/worker";
import { start } from "../../dist/wasi.js";
import { overflow } from "../runtimes/app/overflow.js";
import { root } from "../support/samples.js";

const isCapped = process.execArgv.some((flag) => flag.startsWith("--wasm-max-mem-pages"));
const options = isCapped ? {} : { memoryLimit: 128 };

let state = 1;
const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
const vector = (length) => Float32Array.from({ length }, random);
const noise = vector(1 << 16);
const table = (rows, cols) => Array.from({ length: rows }, (_, i) => noise.subarray(i % 50_000, (i % 50_000) + cols));

/** Repeats an action until it is refused, and returns how often it succeeded. */
function untilRefused(action) {
  let count = 0;
  assert.throws(
    () => {
      for (; count < 100_000; count++) action(count);
    },
    { name: "HebbError", code: "limit" },
  );
  return count;
}

test("a fit that is too large is refused, and the next one works", async () => {
  for (const entry of [init, initInline]) {
    assert.deepEqual(overflow(await entry(options)), { refusal: "limit", kept: true, refitted: true });
  }
});

test("a worker has the limit too", async (t) => {
  const hebb = await initWorker({ memoryLimit: 32 });
  t.after(() => hebb.terminate());
  await assert.rejects((await hebb.pca()).trainAsync(table(10_000, 1000)), { code: "limit" });
});

test("a limit that is not a size is refused by name", async () => {
  for (const memoryLimit of [0, 31, 4097, 64.5, "128", NaN]) {
    await assert.rejects(init({ memoryLimit }), { code: "option", message: /memoryLimit must be from 32 to 4096/ });
  }
});

test("ever larger fits, which cannot reuse each other's memory, end in a refusal", async () => {
  const hebb = await init(options);
  const models = [];
  const fits = untilRefused((i) => {
    models.push(hebb.pca({ components: 1, epochs: 1 }));
    models[i].train(table(20_000 + 20_000 * i, 100));
  });
  assert.ok(fits >= 3, `${fits} fits`);
  for (const model of models.slice(0, fits)) hebb.load(model.save());
  models[0].train(table(20_000 * fits, 100));
});

test("a classifier that outgrows its memory keeps every row that it accepted", async (t) => {
  const hebb = await init(options);
  const model = hebb.lvq();
  const first = vector(5000);
  const rows = untilRefused((i) => model.step(i === 0 ? first : vector(5000), i));
  t.diagnostic(`${rows} rows`);
  assert.ok(rows > 100);
  assert.equal(model.info().rows, rows);
  assert.equal(model.classes.length, rows);
  const file = model.save();
  assert.throws(() => model.step(table(100, 5000), new Array(100).fill("new")), { code: "limit" });
  assert.deepEqual(model.save(), file);
  assert.equal(model.predict(first), 0);
  assert.equal(hebb.load(file).info().rows, rows);
  model.removeClass(0);
  model.step(first, "new");
});

for (const [what, cols, classes] of [
  ["grow too large", 4000, 40],
  ["need too much working memory", 5000, 2],
]) {
  test(`a row of a known class that makes a classifier ${what} leaves it as it was`, async () => {
    const hebb = await init({ memoryLimit: 64 });
    const model = hebb.lvq();
    let file;
    const rows = untilRefused((i) => {
      model.step(vector(cols), i % classes);
      assert.doesNotThrow(() => (file = model.save()));
    });
    assert.ok(rows >= classes, `only ${rows} rows`);
    assert.deepEqual(model.save(), file);
    assert.equal(hebb.load(file).info().rows, rows);
  });
}

for (const [name, make] of Object.entries({
  fitted(hebb) {
    const model = hebb.pca();
    model.train(table(8, 200));
    return model;
  },
  streamed(hebb) {
    const model = hebb.lvq();
    model.step(table(4, 200), [0, 1, 2, 3]);
    return model;
  },
  loaded: (hebb, file) => hebb.load(file),
})) {
  test(`many small ${name} models end in a refusal, and all can be saved`, async (t) => {
    const hebb = await init(options);
    const first = hebb.pca();
    first.train(table(100, 1000));
    const file = first.save();
    const models = [];
    const count = untilRefused(() => models.push(make(hebb, file)));
    t.diagnostic(`${count} models`);
    assert.ok(count > 100);
    for (const model of models) model.save();
    assert.deepEqual(first.save(), file);
    first.step(vector(1000));
    for (const model of models.slice(count / 2)) model.dispose();
    make(hebb, file);
  });
}

test("mca refuses few rows of very many columns", async () => {
  const model = (await init(options)).mca();
  assert.throws(() => model.train(table(100, 8192)), { code: "limit", message: /more rows than columns/ });
});

test("mca refuses a covariance that it could not save, before it asks for the memory", async () => {
  const model = (await init(options)).mca();
  assert.throws(() => model.step(table(100, 8192)), { code: "limit", message: /saved and loaded again/ });
});

test(
  "a module that has stopped says so in every later call",
  { skip: !isCapped && "needs a small engine" },
  async () => {
    const instance = await start(new WebAssembly.Module(readFileSync(new URL("dist/hebb.wasm", root))));
    const hebb = connect(instance);
    instance.exports.limit(4096);
    const stopped = { name: "HebbError", code: "internal", message: /call init again.*out of memory/s };
    assert.throws(() => hebb.pca().train(table(40_000, 1000)), stopped);
    assert.throws(() => hebb.pca(), stopped);
  },
);

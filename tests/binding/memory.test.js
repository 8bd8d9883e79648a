import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { connect } from "hebb";
import { start } from "../../dist/wasi.js";

const module = new WebAssembly.Module(readFileSync(new URL("../../dist/hebb.wasm", import.meta.url)));

for (const [kind, rows, cols, options] of [
  ["pca", 10000, 784, { components: 16 }],
  ["pca", 200000, 13, {}],
  ["pca", 500, 4099, { components: 7 }],
  ["mca", 20000, 301, {}],
  ["ica", 100000, 16, { epochs: 3 }],
  ["lvq", 10000, 784, {}],
  ["lvq", 200000, 13, {}],
]) {
  test(`${kind} on ${rows} × ${cols} takes at most 1.5 times the data as float32, the model and 16 MB`, async (t) => {
    const instance = await start(module);
    const model = connect(instance)[kind](options);
    const data = Float64Array.from({ length: rows * cols }, (_, at) => ((at * at) % 1009) / (1 + (at % cols)));
    const labels = Array.from({ length: rows }, (_, i) => i % 3);
    for (let round = 0; round < 2; round++) model.train({ data, rows, cols }, labels);
    const used = instance.exports.memory.buffer.byteLength;
    const allowed = 1.5 * 4 * rows * cols + model.save().length + 16e6;
    t.diagnostic(`${(used / 1e6).toFixed(1)} of ${(allowed / 1e6).toFixed(1)} MB`);
    assert.ok(used <= allowed);
  });
}

// Loading where the surroundings are not plain Node's. tests/runtimes has the real runtimes and bundlers.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { runInNewContext } from "node:vm";
import { build } from "esbuild";
import { init } from "hebb";
import { components } from "hebb/plot";
import { parseHTML } from "linkedom";
import { root } from "../support/samples.js";
import { run, scratch } from "../support/scratch.js";

const checkout = fileURLToPath(root);
const hebb = await init();

/** Uses text, a fit in slices and `dispose`. It runs from its source in other processes. */
async function exercise(hebb) {
  const table = hebb.readTable("größe,b,kind\n1,2,é\n2,3,é\n8,1,ü\n9,0,ü\n", { label: "kind" });
  const model = hebb.lvq();
  await model.trainAsync(table);
  const outcome = [model.predict([9, 1]), Array.from(model.save())];
  model.dispose();
  return JSON.stringify(outcome);
}

const expected = `${await exercise(hebb)}\n`;

const program = (entry) => `import("${entry}").then(({ init }) => init()).then(${exercise}).then(console.log);`;

const ABSENT_UNDER_JSDOM = "TextEncoder TextDecoder MessageChannel Response fetch DecompressionStream structuredClone";

const surroundings = {
  "Jest's jsdom": `for (const name of "${ABSENT_UNDER_JSDOM}".split(" ")) delete globalThis[name];`,
  "Vitest's jsdom": "delete Blob.prototype.stream;",
  "an older Cloudflare Worker": "delete globalThis.FinalizationRegistry; delete globalThis.MessageChannel;",
};

for (const [name, setUp] of Object.entries(surroundings)) {
  for (const entry of ["./dist/index.js", "hebb/inline"]) {
    test(`${entry} works with only the globals of ${name}`, async () => {
      assert.equal(await run(checkout, ["node", "--eval", setUp + program(entry)]), expected);
    });
  }
}

test("a buffer from another realm is taken as a module, a model and a table", async () => {
  const foreign = (bytes) => runInNewContext("new Uint8Array(bytes).buffer", { bytes });
  const other = await init({ module: foreign(readFileSync(new URL("dist/hebb.wasm", root))) });
  const [label, saved] = JSON.parse(expected);
  assert.equal(other.load(foreign(saved)).predict([9, 1]), label);
  assert.deepEqual(other.readTable(foreign(Buffer.from("a,b\n1,2\n"))).columns, ["a", "b"]);
});

for (const [format, name] of Object.entries({ esm: "server.mjs", cjs: "server.cjs" })) {
  test(`a server's ${format} bundle works without hebb.wasm`, async () => {
    const folder = scratch();
    const stdin = { contents: program("hebb"), resolveDir: checkout };
    await build({ stdin, bundle: true, platform: "node", format, outfile: join(folder, name), logLevel: "error" });
    assert.equal(await run(folder, ["node", name]), expected);
  });
}

test("a module that the caller names is never replaced by the embedded one", async () => {
  const module = join(scratch(), "absent.wasm");
  await assert.rejects(init({ module }), { code: "module", message: /^cannot load hebb.wasm: ENOENT/ });
});

test("components are drawn as images in a document that has no canvas", () => {
  const { document } = parseHTML("<html></html>");
  const pca = hebb.pca({ components: 2 });
  pca.train(Array.from({ length: 20 }, (_, i) => Array.from({ length: 6 }, (_, j) => Math.sin(i * (j + 1)))));
  const figure = components(pca, { shape: [2, 3], document });
  assert.equal(figure.querySelectorAll('[aria-label="cell"] rect').length, 12);
  assert.ok(figure.querySelector(".ramp rect"));
});

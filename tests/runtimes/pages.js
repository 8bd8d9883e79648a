// The places that end in a page: no bundler, bundlers and notebooks, all in one Chromium.
import assert from "node:assert/strict";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import * as vite from "vite";
import webpack from "webpack";
import { blockWith } from "../docs/blocks.js";
import { openPage, skip } from "../support/browser.js";
import { link, run } from "../support/scratch.js";
import { tools } from "./project.js";
import { serve, visit } from "../support/serve.js";

const defaults = (root) => ({ root, configFile: false, logLevel: "error" });

async function viteDevServer(t, folder) {
  const server = await vite.createServer({ ...defaults(folder), server: { host: "127.0.0.1", port: 0 } });
  t.after(() => server.close());
  return (await server.listen()).resolvedUrls.local[0];
}

async function buildWithWebpack(folder) {
  const path = join(folder, "webpack");
  const stats = await promisify(webpack)({
    mode: "production",
    context: folder,
    entry: "./entries.js",
    output: { path },
    performance: false,
  });
  assert.ok(!stats.hasErrors() && !stats.hasWarnings(), stats.toString("errors-warnings"));
  writeFileSync(join(path, "index.html"), '<!doctype html><script src="main.js"></script>');
}

export function testPages(folder, expected) {
  test("Chromium", { skip, timeout: 300_000 }, async (t) => {
    const page = await openPage(t);
    const origin = await serve(t, folder);
    const outcome = (url) =>
      visit(page, url, async () => (await page.waitForFunction(() => globalThis.outcome)).jsonValue());
    const checkEntries = async (url) => assert.deepEqual(await outcome(url), [expected, expected, expected]);
    const shows = (path, text) => visit(page, origin + path, () => page.getByText(text).first().waitFor());

    await t.test("a plain module script saves the same bytes", () => checkEntries(`${origin}/plain.html`));

    await t.test("a Web Worker saves the same bytes", async () => {
      const inWorker = () =>
        new Promise((resolve, reject) => {
          const worker = new globalThis.Worker("/own-worker.js", { type: "module" });
          worker.onmessage = ({ data }) => resolve(data);
          worker.onerror = ({ message }) => reject(new Error(message));
        });
      assert.deepEqual(await visit(page, `${origin}/wine.js`, () => page.evaluate(inWorker)), expected);
    });

    await t.test("a Content-Security-Policy needs only what the error and the docs name", async (t) => {
      const startEach = () =>
        Promise.all(
          ["index", "inline", "worker/index"].map(async (entry) => {
            const { init } = await import(`/node_modules/hebb/dist/${entry}.js`);
            return init().then(
              () => "started",
              ({ code, message }) => `${code}: ${message}`,
            );
          }),
        );
      const under = async (policy) => {
        const strict = await serve(t, folder, { headers: { "content-security-policy": policy } });
        return visit(page, strict, () => page.evaluate(startEach));
      };
      for (const policy of ["default-src 'self'", "default-src 'none'; script-src 'self'"]) {
        for (const said of await under(policy)) assert.match(said, /^module: .*add 'wasm-unsafe-eval' to script-src/);
      }
      const { code } = blockWith("docs/loading.md", "Content-Security-Policy:");
      assert.deepEqual(await under(code.split(":")[1].trim()), ["started", "started", "started"]);
    });

    await t.test("Vite's dev server saves the same bytes", async (t) => checkEntries(await viteDevServer(t, folder)));

    await t.test("Vite's build saves the same bytes", async () => {
      await vite.build({ ...defaults(folder), base: "/vite/", build: { outDir: "vite" } });
      await checkEntries(`${origin}/vite/index.html`);
    });

    await t.test("webpack's build saves the same bytes", async () => {
      await buildWithWebpack(folder);
      await checkEntries(`${origin}/webpack/index.html`);
    });

    await t.test("a cell in Observable's runtime saves the same bytes", async () => {
      link(join(tools, "@observablehq/runtime/src"), folder, "observable");
      cpSync(join(folder, "node_modules/hebb/dist/inline.js"), join(folder, "alone/inline.js"));
      assert.deepEqual(await outcome(`${origin}/cell.html`), expected);
    });

    await t.test("the example page answers, and follows its input", async () => {
      link(join(folder, "node_modules"), join(folder, "page"), "node_modules");
      await shows("/page/index.html", /^setosa$/);
      await page.getByLabel("Petal length").fill("4.6");
      await page.getByText(/^versicolor$/).waitFor();
    });

    await t.test("the example notebook builds and answers", async () => {
      const notebook = join(folder, "notebook");
      link(tools, notebook, "node_modules");
      await run(notebook, [join(tools, ".bin/notebooks"), "build", "--root", ".", "--", "index.html"]);
      await shows("/notebook/.observable/dist/index.html", "This flower is a virginica");
    });
  });
}

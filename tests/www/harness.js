// Opens the playground in Chromium, served under a sub-path to show that it works anywhere.
// "make www-build" builds it once for all the tests. HEBB_WWW names another build's folder.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { openPage } from "../support/browser.js";
import { root } from "../support/samples.js";

export { skip } from "../support/browser.js";

const folder = process.env.HEBB_WWW ?? fileURLToPath(new URL("build/www", root));
const prefix = "/some/sub/path/";
const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm" };

async function serve(request, response) {
  const { pathname } = new URL(request.url, "http://127.0.0.1");
  const file = pathname.startsWith(prefix) && join(folder, pathname.slice(prefix.length));
  const body = file && (await readFile(file).catch(() => null));
  if (!body) return response.writeHead(404).end();
  return response.writeHead(200, { "content-type": types[extname(file)] ?? "application/octet-stream" }).end(body);
}

/**
 * Opens a page, such as "rules.html", until the test `t` ends. The test fails on an uncaught error, or on a request
 * for anything outside the playground.
 */
export async function openPlayground(t, name, { colorScheme = "light", width = 1280, height = 900 } = {}) {
  const server = createServer(serve).listen(0, "127.0.0.1");
  t.after(() => server.close());
  await once(server, "listening");
  const base = `http://127.0.0.1:${server.address().port}${prefix}`;
  const page = await openPage(t);
  await page.setViewportSize({ width, height });
  await page.emulateMedia({ colorScheme });

  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => {
    const url = request.url();
    const own = url.startsWith(base) || /^(blob|data):|\/favicon\.ico$/.test(url);
    if (!own) faults.push(`request for ${url}`);
  });
  t.after(() => assert.deepEqual(faults, []));
  const response = await page.goto(base + name);
  assert.ok(response.ok(), `${name} is not built: run make www-build`);
  return page;
}

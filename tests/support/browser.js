// Opens a blank page in the Chromium on PATH, with the repository served on loopback.
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { chromium } from "playwright-core";
import { root } from "./samples.js";

const executablePath = process.env.PATH.split(delimiter)
  .flatMap((folder) => [join(folder, "chromium"), join(folder, "chromium-browser")])
  .find(existsSync);

/** The `skip` option of a browser test. With HEBB_REQUIRE_BROWSER, a missing browser fails the test. */
export const skip = !executablePath && !process.env.HEBB_REQUIRE_BROWSER && "skipped: there is no chromium on PATH";

const types = { ".js": "text/javascript", ".wasm": "application/wasm", ".f32": "application/octet-stream" };

// An isolated page has a clock fine enough for the benchmark.
const isolation = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };

async function serve(request, response) {
  const { pathname } = new URL(request.url, "http://127.0.0.1");
  if (pathname === "/")
    return response.writeHead(200, { "content-type": "text/html", ...isolation }).end("<!doctype html>");
  const type = types[extname(pathname)];
  const body = type && (await readFile(new URL(`.${pathname}`, root)).catch(() => null));
  return body
    ? response.writeHead(200, { "content-type": type, ...isolation }).end(body)
    : response.writeHead(404).end();
}

/** The page lasts until the test `t` ends. */
export async function openPage(t) {
  if (!executablePath) throw new Error("there is no chromium on PATH");
  const server = createServer(serve).listen(0, "127.0.0.1");
  t.after(() => server.close());
  await once(server, "listening");
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  return page;
}

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm" };

/** Serves a folder on loopback until the test `t` ends, and gives its origin, where there is a blank page. */
export async function serve(t, folder, { headers } = {}) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    if (pathname === "/")
      return response.writeHead(200, { "content-type": "text/html", ...headers }).end("<!doctype html>");
    const body = await readFile(join(folder, pathname)).catch(() => null);
    if (!body) return response.writeHead(404).end();
    response
      .writeHead(200, { "content-type": types[extname(pathname)] ?? "application/octet-stream", ...headers })
      .end(body);
  });
  t.after(() => server.close().closeAllConnections());
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${server.address().port}`;
}

/** Goes to `url` and resolves as `read` does, unless the page throws first. */
export async function visit(page, url, read) {
  page.removeAllListeners("pageerror");
  const thrown = new Promise((_, reject) => page.on("pageerror", reject));
  return Promise.race([thrown, page.goto(url).then(read)]);
}

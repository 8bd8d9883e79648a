// How a block of each language runs, in a folder that holds the samples and the package.
import { once } from "node:events";
import { cpSync, readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { openPage, skip } from "../support/browser.js";
import { root } from "../support/samples.js";
import { link, onlyPrograms, run, scratch } from "../support/scratch.js";
import { serve, visit } from "../support/serve.js";

const checkout = fileURLToPath(root);

// With no sudo, make, npm or go, a block that would change the machine fails until it is listed as an exception.
const bin = onlyPrograms(["bash", "cat", "curl", "head", "openssl"]);
await run(checkout, ["go", "build", "-buildvcs=false", "-o", bin, "./host/cmd/hebb"]);

// A script is quicker than a reader, so curl waits for a server to start. An error status fails the block.
writeFileSync(join(bin, ".curlrc"), "fail\nretry 8\nretry-connrefused\nnoproxy *\n");

export function workplace() {
  const folder = scratch();
  const modules = join(folder, "node_modules");
  cpSync(join(checkout, "samples"), join(folder, "samples"), { recursive: true });
  link(checkout, modules, "hebb");
  for (const name of readdirSync(join(checkout, "node_modules"))) {
    link(join(checkout, "node_modules", name), modules, name);
  }
  return folder;
}

async function freeAddress() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return `127.0.0.1:${port}`;
}

async function sh(code, folder) {
  // Port 8080 may be another program's.
  const address = await freeAddress();
  const script = code.replaceAll("localhost:8080", address).replaceAll("hebb serve", `hebb serve --listen ${address}`);
  const stopServers = "trap 'for job in $(jobs -p); do kill $job; done; wait' EXIT";
  await run(folder, ["bash", "-euo", "pipefail", "-c", `${stopServers}\n${script}`], { PATH: bin, CURL_HOME: bin });
}

async function js(code, folder) {
  writeFileSync(join(folder, "sample.mjs"), code);
  await run(folder, [process.execPath, "sample.mjs"]);
}

async function go(code, folder) {
  writeFileSync(join(folder, "main.go"), code);
  await run(checkout, ["go", "build", "-o", join(folder, "sample"), join(folder, "main.go")]);
  await run(folder, ["./sample"]);
}

/** The end of the block's last script marks the page as done, so a script that throws never gets there. */
async function html(code, folder, t) {
  if (skip) return t.skip(skip);
  writeFileSync(join(folder, "sample.html"), code.replace(/(.*)<\/script>/s, "$1;globalThis.done = true</script>"));
  const page = await openPage(t);
  await visit(page, `${await serve(t, folder)}/sample.html`, () => page.waitForFunction(() => globalThis.done));
}

// A block of text is a diagram or a program's output, with nothing to run.
export const runners = { sh, js, go, html, json: (code) => JSON.parse(code), text: () => {} };

// The runtimes that need no browser.
import assert from "node:assert/strict";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import webpack from "webpack";
import { run, scratch } from "../support/scratch.js";
import { tools } from "./project.js";

/** Each maker ships its program in a package for the platform, which needs no install script. */
function program(scope, path) {
  return join(tools, scope, readdirSync(join(tools, scope)).sort()[0], path);
}

const quiet = { DENO_NO_UPDATE_CHECK: "1", DENO_DIR: scratch(), DO_NOT_TRACK: "1" };

const commands = {
  Node: ["node"],
  Deno: [program("@deno", "deno"), "run", "--allow-read", "--no-lock", "--cached-only"],
  Bun: [program("@oven", "bin/bun"), "--no-install"],
};

/** workerd has no node_modules, so this lists each module under the name that imports it. */
function workerdConfig(folder, date) {
  const dist = "node_modules/hebb/dist";
  const script = (name, path = name) => `(name = "${name}", esModule = embed "${path}")`;
  const modules = [
    ...["workerd.js", "fingerprint.js", "overflow.js", "wine.js"].map((name) => script(name)),
    script("worker.js", "cloudflare/worker.js"),
    script("hebb", `${dist}/index.js`),
    `(name = "hebb/hebb.wasm", wasm = embed "${dist}/hebb.wasm")`,
    ...readdirSync(join(folder, dist))
      .filter((name) => name.endsWith(".js"))
      .map((name) => script(name, `${dist}/${name}`)),
  ];
  return `using Workerd = import "/workerd/workerd.capnp";
    const config :Workerd.Config = (services = [
      (name = "main", worker = (modules = [${modules}], compatibilityDate = "${date}"))
    ]);`;
}

export function testServers(folder, expected) {
  for (const [name, command] of Object.entries(commands)) {
    for (const entry of ["hebb", "hebb/inline", "hebb/worker"]) {
      test(`${name} saves the same bytes with ${entry}`, async () => {
        assert.deepEqual(JSON.parse(await run(folder, [...command, "print.js", entry], quiet)), expected);
      });
    }
  }

  test("webpack's build for a server saves the same bytes, although it gives hebb.wasm a page's address", async () => {
    // As Next sets it up for a server route.
    const module = { parser: { javascript: { url: "relative" } } };
    const output = { path: scratch(), publicPath: "/_next/" };
    const settings = { mode: "none", target: "node", context: folder, entry: "./route.js", module, output };
    const stats = await promisify(webpack)(settings);
    assert.ok(!stats.hasErrors() && !stats.hasWarnings(), stats.toString("errors-warnings"));
    assert.deepEqual(JSON.parse(await run(output.path, ["node", "main.js"])), expected);
  });

  // The first date has no FinalizationRegistry, and the first two have no MessageChannel.
  for (const date of ["2025-04-01", "2025-06-01", "2026-09-01"]) testWorkerd(folder, expected, date);
}

function testWorkerd(folder, expected, date) {
  test(`workerd of ${date} saves the same bytes, refuses too large a fit, and runs the example`, async () => {
    writeFileSync(join(folder, "config.capnp"), workerdConfig(folder, date));
    const printed = await run(folder, [program("@cloudflare", "bin/workerd"), "test", "config.capnp"]);
    const { hashes, answers, overflowed, sliced } = JSON.parse(printed);
    assert.deepEqual(hashes, expected);
    assert.deepEqual(sliced, expected);
    assert.deepEqual(overflowed, { refusal: "limit", kept: true, refitted: true });
    assert.deepEqual(answers[0], [200, { labels: ["setosa", "versicolor"] }]);
    assert.equal(answers[1][0], 400);
    assert.match(answers[1][1].error, /takes 2/);
  });
}

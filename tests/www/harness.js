// Opens the playground in Chromium, served under a sub-path to show that it works anywhere.
// "make www-build" builds it once for all the tests.
import assert from "node:assert/strict";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { openPage } from "../support/browser.js";
import { root } from "../support/samples.js";
import { link, scratch } from "../support/scratch.js";
import { serve } from "../support/serve.js";

export { skip } from "../support/browser.js";

const folder = fileURLToPath(new URL("build/www", root));

/**
 * Opens a page, such as "rules.html", until the test `t` ends. The test fails on an uncaught error, or on a request
 * for anything outside the playground.
 */
export async function openPlayground(t, name, { colorScheme = "light", width = 1280, height = 900 } = {}) {
  const site = scratch();
  link(folder, join(site, "some/sub"), "path");
  const base = `${await serve(t, site)}/some/sub/path/`;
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

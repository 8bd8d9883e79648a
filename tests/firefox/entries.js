// Loads the packed package in Firefox.
import assert from "node:assert/strict";
import { test } from "node:test";
import { application, pack, reference } from "../runtimes/project.js";
import { serve } from "../support/serve.js";
import { openFirefox } from "./browser.js";

test("Firefox saves the same bytes with each entry point", { timeout: 180_000 }, async (t) => {
  const folder = await application(await pack());
  const expected = await reference(folder);
  const origin = await serve(t, folder);
  const page = await (await openFirefox(t)).newPage();
  await page.goto(`${origin}/plain.html`);
  assert.deepEqual(await page.evaluate(() => globalThis.outcome), [expected, expected, expected]);
});

// The rules of layout that hold on every page.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { root } from "../support/samples.js";
import { openPlayground, skip } from "./harness.js";
import { assertUsableByTouch, TARGET } from "./layout.js";

const pages = readdirSync(new URL("www", root)).filter((name) => name.endsWith(".html"));

test("on a phone, every page has large targets, little navigation and no sideways scroll", { skip }, async (t) => {
  const page = await openPlayground(t, pages[0], { width: 390, height: 844 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  for (const name of pages) {
    await t.test(name, async () => {
      await page.goto(new URL(name, page.url()).href);
      await page.locator("main:not([aria-busy=true]) :is(svg, canvas)").filter({ visible: true }).first().waitFor();
      assert.ok((await page.locator(".masthead").boundingBox()).height <= 1.5 * TARGET);
      await page.getByRole("button", { name: "Pages" }).click();
      const links = await page
        .getByRole("navigation", { name: "Playground" })
        .getByRole("link")
        .evaluateAll((all) => all.map((link) => link.href));
      assert.deepEqual(links.map((link) => link.split("/").at(-1)).sort(), pages);
      await assertUsableByTouch(page);
    });
  }
});

// The rules of layout that hold on every page.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { root } from "../support/samples.js";
import { openPlayground, skip } from "./harness.js";

const TARGET = 44;
const pages = readdirSync(new URL("www", root)).filter((name) => name.endsWith(".html"));

/** The controls on show that are too small for a finger. A label extends its control, and links in a sentence are exempt. */
function smallTargets(page) {
  const controls = page.locator("button, select, input, textarea, summary, nav a").filter({ visible: true });
  return controls.evaluateAll((all, least) => {
    const isLarge = (target) => {
      const { width, height } = target.getBoundingClientRect();
      return Math.round(Math.min(width, height)) >= least;
    };
    const targetsOf = (control) => [control, ...(/checkbox|radio|file/.test(control.type) ? control.labels : [])];
    return all.filter((control) => !targetsOf(control).some(isLarge)).map((control) => control.outerHTML.slice(0, 80));
  }, TARGET);
}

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
      assert.deepEqual(await smallTargets(page), []);
      assert.equal(await page.locator("html").evaluate((html) => html.scrollWidth), 390);
    });
  }
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { skip } from "./harness.js";
import { numberIn, openStill, overflows, shows } from "./live.js";

test("the Sobolev norm parts the fat classes, but only at a small spacing", { skip }, async (t) => {
  const page = await openStill(t, "spectra.html", { width: 360 });
  await shows(page, "#seen", "1,720 of 1,720");
  for (const norm of ["l2", "l1", "sobolev"]) {
    assert.equal(await page.locator(`#${norm}-projection [aria-label="dot"] > *`).count(), 215);
    assert.equal(await page.locator(`#${norm}-components [aria-label="line"]`).count(), 2);
  }
  const [l2, l1, sobolev] = await Promise.all(["l2", "l1", "sobolev"].map((norm) => numberIn(page, `#${norm}-score`)));
  assert.ok(sobolev >= Math.max(l2, l1) + 8, `l2 ${l2}, l1 ${l1}, Sobolev ${sobolev}`);
  assert.match(await page.textContent("footer"), /Tecator.*as long as this permission note is attached/);
  assert.equal(await overflows(page), false);

  await page.selectOption("#spacing", "1");
  await page
    .locator("#sobolev-score")
    .filter({ hasNotText: `${sobolev}%` })
    .waitFor();
  assert.ok(Math.abs((await numberIn(page, "#sobolev-score")) - l2) <= 3);
});

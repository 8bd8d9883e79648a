import assert from "node:assert/strict";
import { test } from "node:test";
import { numberIn, openStill, shows } from "./actions.js";
import { skip } from "./harness.js";
import { assertAboveFold, assertFitsPhone, phone } from "./layout.js";

/** For each component of a panel, whether its curve ends higher than it starts. */
const rises = (page, norm) =>
  page
    .locator(`#${norm}-components [aria-label="line"] path`)
    .evaluateAll((paths) =>
      paths.map((path) => path.getPointAtLength(path.getTotalLength()).y < path.getPointAtLength(0).y),
    );

test("the Sobolev norm parts the fat classes, but only at a small spacing", { skip }, async (t) => {
  const page = await openStill(t, "spectra.html", phone);
  await shows(page, "#seen", "1,720 of 1,720");
  for (const norm of ["l2", "l1", "sobolev"]) {
    assert.equal(await page.locator(`#${norm}-projection [aria-label="dot"] > *`).count(), 215);
    assert.equal(await page.locator(`#${norm}-components [aria-label="line"]`).count(), 2);
  }
  const [l2, l1, sobolev] = await Promise.all(["l2", "l1", "sobolev"].map((norm) => numberIn(page, `#${norm}-score`)));
  assert.ok(sobolev >= Math.max(l2, l1) + 8, `l2 ${l2}, l1 ${l1}, Sobolev ${sobolev}`);
  assert.match(await page.textContent("footer"), /Tecator.*as long as this permission note is attached/);
  assert.deepEqual(await rises(page, "l2"), [true, true]);
  assert.deepEqual(await rises(page, "l1"), [true, true]);
  assert.match(await page.textContent("#reading"), new RegExp(`better than.*${sobolev}% right`));
  assert.match(await page.textContent("#about"), /score can fall/);
  await assertFitsPhone(page, "#spacing", "#player", "#sobolev-projection");

  await page.selectOption("#spacing", "1");
  await shows(page, "#reading", "about as well as");
  assert.ok(Math.abs((await numberIn(page, "#sobolev-score")) - l2) <= 3);
  await assertAboveFold(page, "#player", "#sobolev-projection", "#l1-projection");
});

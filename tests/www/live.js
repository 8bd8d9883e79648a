// What the tests of the moving pages share.
import assert from "node:assert/strict";
import { openPlayground } from "./harness.js";

/** Opens a page under reduced motion, where it shows the end of its learning and stands still. */
export async function openStill(t, name, options) {
  const page = await openPlayground(t, name, options);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.reload();
  return page;
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** Waits until the element's text matches. */
export const shows = (page, selector, hasText) => page.locator(selector).filter({ hasText }).waitFor();

export const numberIn = async (page, selector) => parseFloat((await page.textContent(selector)).replace(",", ""));

export const overflows = (page) => page.locator("html").evaluate((html) => html.scrollWidth > html.clientWidth);

export const phone = { width: 360, height: 740 };

/** Checks that one screen can hold all these elements, and that every control is large enough for a finger. */
export async function assertFitsPhone(page, ...selectors) {
  const boxes = await Promise.all(selectors.map((selector) => page.locator(selector).boundingBox()));
  const span = Math.max(...boxes.map(({ y, height }) => y + height)) - Math.min(...boxes.map(({ y }) => y));
  assert.ok(span <= phone.height, `${selectors} span ${span} px`);
  const small = await page
    .locator("main :is(button, select, input)")
    .evaluateAll((all) =>
      all.filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44).map((each) => each.outerHTML),
    );
  assert.deepEqual(small, []);
  assert.equal(await overflows(page), false);
}

/** Checks that these elements are on a laptop's first screen. */
export async function assertAboveFold(page, ...selectors) {
  await page.setViewportSize({ width: 1280, height: 800 });
  for (const selector of selectors) {
    const bottom = await page
      .locator(selector)
      .evaluate((element) => element.getBoundingClientRect().bottom + element.ownerDocument.defaultView.scrollY);
    assert.ok(bottom <= 800, `${selector} ends at ${bottom} px`);
  }
}

// Checks of a page's layout.
import assert from "node:assert/strict";

export const phone = { width: 360, height: 740 };
const shortPhone = { width: 390, height: 720 };
const laptop = { width: 1280, height: 800 };

/** The least width and height of a control, in pixels. */
export const TARGET = 44;

/** Links in a sentence are exempt. */
const CONTROLS = "button, select, input, textarea, summary, nav a";

/** The controls on show that are too small for a finger. A label extends its control. */
function smallTargets(page, selector) {
  const controls = page.locator(selector).filter({ visible: true });
  return controls.evaluateAll((all, least) => {
    const isLarge = (target) => {
      const { width, height } = target.getBoundingClientRect();
      return Math.round(Math.min(width, height)) >= least;
    };
    const targetsOf = (control) => [control, ...(/checkbox|radio|file/.test(control.type) ? control.labels : [])];
    return all.filter((control) => !targetsOf(control).some(isLarge)).map((control) => control.outerHTML.slice(0, 80));
  }, TARGET);
}

/** Checks that the controls are large enough for a finger, and that the page does not scroll sideways. */
export async function assertUsableByTouch(page, controls = CONTROLS) {
  assert.deepEqual(await smallTargets(page, controls), []);
  assert.equal(await page.locator("html").evaluate((html) => html.scrollWidth), page.viewportSize().width);
}

/** Checks that a phone's screen can hold all these elements at once, and that the page is usable by touch. */
export async function assertFitsPhone(page, ...selectors) {
  const boxes = await Promise.all(selectors.map((selector) => page.locator(selector).boundingBox()));
  const span = Math.max(...boxes.map(({ y, height }) => y + height)) - Math.min(...boxes.map(({ y }) => y));
  assert.ok(span <= phone.height, `${selectors} span ${span} px`);
  await assertUsableByTouch(page);
}

async function assertEndWithin(page, screen, selectors) {
  await page.setViewportSize(screen);
  for (const selector of selectors) {
    assert.ok(await page.locator(selector).boundingBox(), `${selector} is not shown`);
    const bottom = await page
      .locator(selector)
      .evaluate((element) => element.getBoundingClientRect().bottom + globalThis.scrollY);
    assert.ok(bottom <= screen.height, `${selector} ends at ${bottom} px of ${screen.height}`);
  }
}

/** Checks that these elements are on a laptop's first screen. */
export const assertAboveFold = (page, ...selectors) => assertEndWithin(page, laptop, selectors);

/** Checks that these elements are on the first screen of a phone and of a laptop, and that both are usable by touch. */
export async function assertFirstScreen(page, ...selectors) {
  for (const screen of [shortPhone, laptop]) {
    await assertEndWithin(page, screen, selectors);
    await assertUsableByTouch(page, "main :is(a, button, summary, input[type=text])");
  }
}

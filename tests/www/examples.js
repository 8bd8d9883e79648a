// What the tests of the pages that keep examples share.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { overflows, press } from "./live.js";

export const labelsOf = (page) => page.locator("#classes strong").allTextContents();

/** Presses a button, and returns the file that it downloads. */
export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return readFile(await download.path());
}

export const loadFile = (page, name, contents) =>
  page.setInputFiles("input[type=file]", { name, mimeType: "application/json", buffer: Buffer.from(contents) });

export async function rename(page, from, to) {
  await press(page, `Rename ${from}`);
  await page.getByLabel(`New name for ${from}`).fill(to);
  await press(page, "Save");
}

/** Checks that the elements lie on the first screen of a phone and of a laptop, and that targets are large enough. */
export async function assertFirstScreen(page, selectors) {
  for (const size of [
    { width: 390, height: 720 },
    { width: 1280, height: 800 },
  ]) {
    await page.setViewportSize(size);
    await page.evaluate(() => globalThis.scrollTo(0, 0));
    for (const selector of selectors) {
      const { y, height } = await page.locator(selector).boundingBox();
      assert.ok(y + height <= size.height, `${selector} ends at ${y + height} of ${size.height}`);
    }
    const small = await page
      .locator("main :is(a, button, summary, input[type=text]):visible")
      .evaluateAll((all) => all.filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44).length);
    assert.equal(small, 0);
    assert.equal(await overflows(page), false);
  }
}

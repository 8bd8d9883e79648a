// What a visitor does on any page, and reads from it.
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

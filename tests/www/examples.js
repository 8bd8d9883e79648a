// What the tests of the pages that keep examples share.
import { readFile } from "node:fs/promises";
import { press } from "./actions.js";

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

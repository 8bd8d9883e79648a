// Opens the page "Your data", with what its tests need to work it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../support/samples.js";
import { scratch } from "../support/scratch.js";
import { openPlayground } from "./harness.js";

export const caseText = (name) => readFileSync(new URL(`tests/cases/${name}`, root));

export async function openDataPage(t) {
  const page = await openPlayground(t, "index.html", { height: 800 });
  const folder = scratch();
  const ended = (state = "done") => page.waitForSelector(`#results[data-state=${state}]`);

  async function choose(selector, value) {
    await page.selectOption(selector, value);
    await ended();
  }

  async function drop(selector, name, content) {
    const dataTransfer = await page.evaluateHandle(
      ([name, content]) => {
        const transfer = new globalThis.DataTransfer();
        transfer.items.add(new File([content], name));
        return transfer;
      },
      [name, content],
    );
    await page.dispatchEvent(selector, "drop", { dataTransfer });
  }

  async function download(button) {
    const [file] = await Promise.all([page.waitForEvent("download"), page.click(button)]);
    const path = join(folder, file.suggestedFilename());
    await file.saveAs(path);
    return path;
  }

  return {
    page,
    folder,
    ended,
    choose,
    drop,
    download,
    text: (selector) => page.textContent(selector),
    texts: (selector) => page.locator(selector).allTextContents(),
    upload: (name, content) =>
      page.setInputFiles("#file", { name, mimeType: "text/csv", buffer: Buffer.from(content) }),
    use: (column, value) => choose(`#columns [name="${column}"]`, value),
    uses: () => page.$$eval("#columns select", (selects) => selects.map(({ name, value }) => `${name}: ${value}`)),
  };
}

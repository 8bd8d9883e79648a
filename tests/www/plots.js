// What the tests of plots share.
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { openPage } from "../support/browser.js";
import { root } from "../support/samples.js";

/** A blank page with hebb/plot and `init` in the global `bundle`, and a global `show(figure)`. */
export async function openPlots(t) {
  const contents = `export * as plot from "hebb/plot"; export { init } from "hebb/inline";
    globalThis.show = (figure) => document.body.replaceChildren(figure);`;
  const stdin = { contents, resolveDir: fileURLToPath(root) };
  const { outputFiles } = await build({ stdin, bundle: true, write: false, globalName: "bundle" });
  const page = await openPage(t);
  await page.addScriptTag({ content: outputFiles[0].text });
  return page;
}

/** The texts that the edge of their picture cuts, or that run into another text of the same mark. */
export function illegible(page) {
  return page.locator("svg text").evaluateAll((texts) => {
    const faulty = texts.filter((text) => {
      const frame = text.closest("svg").getBoundingClientRect();
      const box = text.getBoundingClientRect();
      const meets = (other) => {
        const { left, right, top, bottom } = other.getBoundingClientRect();
        // A text's box is taller than its letters.
        return other !== text && left < box.right && box.left < right && top + 2 < box.bottom && box.top + 2 < bottom;
      };
      const cut = box.left < frame.left - 1 || box.right > frame.right + 1 || box.bottom > frame.bottom + 2;
      return cut || [...text.parentNode.querySelectorAll("text")].some(meets);
    });
    return faulty.map((text) => text.textContent);
  });
}

// What the tests of plots share.
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { openPage } from "../support/browser.js";
import { root, sampleText } from "../support/samples.js";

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

/** That page, with a handle `world` to the iris table and two models of it, and functions that read what is drawn. */
export async function openIrisPlots(t) {
  const page = await openPlots(t);
  const world = await page.evaluateHandle(async (text) => {
    const { bundle, show } = globalThis;
    const { init, plot } = bundle;
    const hebb = await init();
    const table = hebb.readTable(text, { label: "label" });
    const lvq = hebb.lvq({ rank: 2, prototypes: 2 });
    const pca = hebb.pca({ components: 3 });
    for (const model of [lvq, pca]) model.train(table);
    return { plot, hebb, table, lvq, pca, show };
  }, sampleText("iris"));
  const count = (selector) => page.locator(selector).count();
  const texts = (selector) => page.locator(selector).allTextContents();
  const attributes = (selector, name) =>
    page.locator(selector).evaluateAll((marks, name) => marks.map((mark) => mark.getAttribute(name)), name);
  return { page, world, count, texts, attributes };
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

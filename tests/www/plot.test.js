// hebb/plot on real models, bundled into a blank page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { openPage, skip } from "../support/browser.js";
import { passengers } from "../support/passengers.js";
import { root, sampleText } from "../support/samples.js";

test("hebb/plot", { skip }, async (t) => {
  const contents = `export * as plot from "hebb/plot"; export { init } from "hebb/inline";`;
  const stdin = { contents, resolveDir: fileURLToPath(root) };
  const { outputFiles } = await build({ stdin, bundle: true, write: false, globalName: "bundle" });
  const page = await openPage(t);
  await page.addScriptTag({ content: outputFiles[0].text });
  const world = await page.evaluateHandle(async (text) => {
    const { init, plot } = globalThis.bundle;
    const hebb = await init();
    const table = hebb.readTable(text, { label: "label" });
    const [lvq, pca] = [hebb.lvq({ rank: 2, prototypes: 2 }), hebb.pca({ components: 3 })];
    for (const model of [lvq, pca]) model.train(table);
    const show = (figure) => globalThis.document.body.replaceChildren(figure);
    return { plot, hebb, table, lvq, pca, show };
  }, sampleText("iris"));
  const count = (selector) => page.locator(selector).count();
  const texts = (selector) => page.locator(selector).allTextContents();

  await t.test("at rank 2, each row lies in the region of its winning prototype", async () => {
    const inside = await world.evaluate(({ plot, lvq, table, show }) => {
      const figure = plot.projection(lvq, table);
      show(figure);
      const regions = figure.querySelectorAll(".regions path");
      const { data, cols } = lvq.project(table);
      return lvq.explain(table).filter(({ winner }, i) => {
        const [x, y] = [figure.scale("x").apply(data[i * cols]), figure.scale("y").apply(data[i * cols + 1])];
        return regions[winner.prototype].isPointInFill(new globalThis.DOMPoint(x, y));
      }).length;
    });
    assert.equal(inside, 150);
    assert.equal(await count(".prototypes path"), 6);
  });

  await t.test("objects name their label, and plain rows need none", async () => {
    await world.evaluate(({ plot, pca, table, show }) => {
      const flower = (kind, size) => ({ kind, ...Object.fromEntries(table.columns.map((name) => [name, size])) });
      show(plot.projection(pca, [flower(10, 1), flower(2, 5)], { labels: "kind" }));
    });
    assert.deepEqual(await texts("span[class$=swatch]"), ["2", "10"]);
    await world.evaluate(({ plot, pca, show }) => show(plot.projection(pca, [[5, 3, 1, 0]])));
    assert.equal(await count(".points circle"), 1);
  });

  await t.test("64-bit labels share their class with the prototypes", async () => {
    await world.evaluate(({ plot, hebb, show }) => {
      const rows = [1, 2, 8, 9].map((x) => ({ x, y: x % 2, id: BigInt(x > 5) }));
      const lvq = hebb.lvq();
      lvq.train(rows, { label: "id" });
      show(plot.projection(lvq, rows, { labels: "id" }));
    });
    assert.deepEqual(await texts("span[class$=swatch]"), ["0", "1"]);
  });

  await t.test("bars are as long as their shares", async () => {
    const shares = await world.evaluate(({ plot, pca, show }) => {
      show(plot.explainedVariance(pca));
      return pca.explainedVarianceRatio;
    });
    const heights = await page.locator("rect").evaluateAll((bars) => bars.map((bar) => bar.height.baseVal.value));
    assert.ok(Math.abs(heights[1] / heights[0] - shares[1] / shares[0]) < 1e-3);
    await world.evaluate(({ plot, show }) =>
      show(plot.relevances({ relevancesByColumn: { a: 0.1, b: 0.6, c: 0.3 } }, { top: 2 })),
    );
    assert.deepEqual(await texts("rect title"), ["b", "c"]);
  });

  await t.test("components are curves or images", async () => {
    await world.evaluate(({ plot, pca, show }) => show(plot.components(pca)));
    assert.equal(await count("[aria-label=line] path"), 3);
    await world.evaluate(({ plot, pca, show }) => show(plot.components(pca, { shape: [2, 2] })));
    assert.equal(await count("[aria-label=cell] rect"), 12);
    const wrong = world.evaluate(({ plot, pca }) => plot.components(pca, { shape: [3, 2] }));
    await assert.rejects(wrong, /3 × 2, but a component has 4 values/);
  });

  await t.test("a model with categories is shown in the table's own words", async () => {
    const markup = "<img src=x>";
    const rows = passengers(120).map((row) => ({ ...row, sex: row.sex.replace("female", markup) }));
    const lvq = await world.evaluateHandle(({ hebb }, rows) => {
      const model = hebb.lvq({ prototypes: 1 });
      model.train(rows, { label: "fate" });
      return model;
    }, rows);
    await world.evaluate(({ plot, show }, lvq) => show(plot.relevances(lvq)), lvq);
    assert.deepEqual((await texts("rect title")).sort(), ["age", "alone", "fare", "port", "sex"]);

    await world.evaluate(
      ({ plot, show }, [lvq, rows]) => show(plot.projection(lvq, rows, { labels: "fate" })),
      [lvq, rows],
    );
    assert.deepEqual(await texts("span[class$=swatch]"), ["(no label)", "lost", "saved"]);
    assert.equal(await count(".points path"), 120);
    assert.equal(await count(".regions path"), 2);
    const titles = (await texts(".prototypes title")).map((title) => title.split(",")[0]);
    assert.deepEqual(titles, ["lost: sex = male", `saved: sex = ${markup}`]);
    assert.equal(await count("img"), 0);

    const summary = await lvq.evaluate((model) => model[Symbol.for("Jupyter.display")]());
    assert.match(summary["text/plain"], /categories: "sex" \(.*"male".*\n[^]*prototype 1: "lost: sex = male, /);
    assert.match(summary["text/html"], /saved: sex = &#60;img src=x&#62;/);

    const weights = await world.evaluate(({ plot, hebb, show }, rows) => {
      const pca = hebb.pca({ components: 1, scale: "standard" });
      pca.train(rows, { categorical: ["sex"] });
      show(plot.components(pca));
      return pca.components[0];
    }, rows);
    assert.deepEqual((await texts("rect title")).sort(), ["age", "fare", `sex = ${markup}`, "sex = male"]);
    const widths = await page.locator("rect").evaluateAll((bars) => bars.map((bar) => bar.width.baseVal.value));
    assert.ok(Math.abs(widths[1] / widths[2] - Math.abs(weights[1] / weights[2])) < 1e-3);
  });

  await t.test("the learning curve passes through every state", async () => {
    await world.evaluate(({ plot, show }) =>
      show(plot.learningCurve([1, 2, 4].map((steps) => ({ steps, cost: 1 / steps })))),
    );
    assert.equal((await page.getAttribute("[aria-label=line] path", "d")).split("L").length, 3);
  });

  await t.test("the confusion matrix counts pairs, and rejections apart", async () => {
    await world.evaluate(({ plot, show }) => show(plot.confusionMatrix([1, 1, 1, 2, 2], [1, 1, 2, 2, null])));
    assert.deepEqual(await texts(".counts text"), ["2", "1", "1", "1"]);
    assert.deepEqual(await texts("[aria-label='x-axis tick label'] text"), ["1", "2", "(rejected)"]);
  });
});

// hebb/plot's pictures of what a model has learned, and of how well it does.
import assert from "node:assert/strict";
import { test } from "node:test";
import { skip } from "../support/browser.js";
import { passengers } from "../support/passengers.js";
import { logged, takes } from "../support/signals.js";
import { openIrisPlots } from "./plots.js";

test("plots of models", { skip }, async (t) => {
  const { page, world, count, texts } = await openIrisPlots(t);

  await t.test("a signal's filters and time scales are drawn", async () => {
    const gait = await world.evaluateHandle(
      ({ hebb }, rows) => {
        const lvq = hebb.lvq({ windowSize: 64 });
        lvq.train(rows, { label: "activity", groups: "take" });
        return lvq;
      },
      logged(takes(12, 200)),
    );
    const spans = await gait.evaluate((lvq) => lvq.info().signal.spans);
    const drawn = (name, options) =>
      world.evaluate(({ plot, show }, [lvq, name, options]) => show(plot[name](lvq, options)), [gait, name, options]);

    await drawn("filters");
    assert.equal(await count(".filters path"), spans.length * 3 * 8);
    assert.deepEqual(await texts("span[class$=swatch]"), ["x", "y", "z"]);
    await drawn("filters", { channel: "y" });
    assert.equal(await count(".filters path"), spans.length * 8);
    const rows = logged(takes(3, 100));
    for (const name of ["projection", "scores"]) {
      const args = [gait, name, rows];
      await world.evaluate(
        ({ plot, show }, [lvq, name, rows]) => show(plot[name](lvq, rows, { labels: "activity" })),
        args,
      );
      assert.equal(await count(".points path"), rows.length - 3 * 63);
    }
    await assert.rejects(drawn("filters", { channel: 4 }), /no channel 4/);
    await drawn("scaleRelevances");
    assert.equal(await count("[aria-label=bar] rect"), spans.length + 1);
    await assert.rejects(
      world.evaluate(({ plot, lvq }) => plot.filters(lvq)),
      /reads no signal/,
    );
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

  await t.test("components are curves or images on request", async () => {
    await world.evaluate(({ plot, pca, show }) => show(plot.components(pca, { curves: true })));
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

  await t.test("the area under a drawn ROC curve is its AUC", async () => {
    const [areas, wanted] = await world.evaluate(({ plot, hebb, table }) => {
      const areasIn = (figure) =>
        [...figure.querySelectorAll(".curves path")].map((path) => {
          const [x, y] = [figure.scale("x").invert, figure.scale("y").invert];
          const corners = path
            .getAttribute("d")
            .slice(1)
            .split("L")
            .map((pair) => pair.split(",").map(Number));
          const strip = ([a, b], [c, d]) => ((x(c) - x(a)) * (y(b) + y(d))) / 2;
          return corners.slice(1).reduce((area, corner, i) => area + strip(corners[i], corner), 0);
        });
      const result = hebb.lvq({ relevance: "none", prototypes: 1 }).evaluate(table);
      // Of the six pairs of an anomaly and a usual row, four are in order and one is tied.
      const scored = plot.roc([1, 2, 3, 3, 9], [0, 1, 1, 0, 1].map(Boolean));
      return [
        [...areasIn(plot.roc(result)), ...areasIn(scored)],
        [...result.byClass.map(({ auc }) => auc), 4.5 / 6],
      ];
    });
    assert.equal(areas.length, 4);
    areas.forEach((area, i) => assert.ok(Math.abs(area - wanted[i]) < 1e-3, `${area} for ${wanted[i]}`));
    await assert.rejects(
      world.evaluate(({ plot }) => plot.roc([1, 2], ["a", "b"])),
      /no row has the label 1 or true/,
    );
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

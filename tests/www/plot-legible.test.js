// hebb/plot stays legible with long names, many classes and any unit, in a phone's width too.
import assert from "node:assert/strict";
import { test } from "node:test";
import { skip } from "../support/browser.js";
import { sampleText } from "../support/samples.js";
import { illegible, openPlots } from "./plots.js";

const depots = Array.from({ length: 40 }, (_, i) => `Regional depot of the ${i % 2 ? "north" : "south"}, number ${i}`);

test("hebb/plot with awkward data", { skip }, async (t) => {
  const page = await openPlots(t);
  const hebb = await page.evaluateHandle(() => globalThis.bundle.init());
  const show = (name, ...args) =>
    page.evaluate(([name, args]) => globalThis.show(globalThis.bundle.plot[name](...args)), [name, args]);
  const texts = (selector) => page.locator(selector).allTextContents();
  const ticks = (axis) => texts(`[aria-label='${axis}-axis tick label'] text`);
  const train = (kind, options, rows, fields) =>
    hebb.evaluateHandle(
      (hebb, [kind, options, rows, fields]) => {
        const model = hebb[kind](options);
        model.train(typeof rows === "string" ? hebb.readTable(rows, fields) : rows);
        return model;
      },
      [kind, options, rows, fields],
    );
  const staff = Array.from({ length: 60 }, (_, i) => ({
    name: `person ${i}`,
    age: 20 + ((i * 7) % 31),
    salary: 3000 * ((i * 11) % 23),
    savings: 9000 * ((i * 5) % 17),
  }));

  await t.test("every axis has two ticks or more, which are whole and apart in any unit", async () => {
    for (const [offset, unit] of [
      [0, 1e-30],
      [0, -2e4],
      [0, 2e7],
      [0, 1e30],
      [1.7e9, 100],
    ]) {
      const values = [-3, 1, 4].map((value) => offset + value * unit);
      const sizes = values.map(Math.abs);
      for (const [name, ...args] of [
        ["scatter", { points: values.map((value) => [value, value]), labels: values.map((value) => value * 1.000001) }],
        ["predictedAgainstTrue", values, values],
        ["scores", { scores: sizes, threshold: sizes[1] / 30 }],
        ["learningCurve", sizes.map((cost, steps) => ({ steps, cost }))],
        ["components", { components: [values, values] }],
      ]) {
        await show(name, ...args, { width: 340 });
        assert.deepEqual(await illegible(page), [], `${name} in units of ${unit}`);
        assert.ok((await ticks("x")).length >= 2, `${name} in units of ${unit}`);
      }
    }
  });

  await t.test("whole numbers are exact, and counts have no ticks between them", async () => {
    await show("scores", { scores: [1e5, 2e5], threshold: 143456 });
    assert.ok((await texts("tspan")).includes("143,456"));
    assert.deepEqual(await ticks("x"), ["1", "2"]);
    await show("components", { components: [[1, 3, 2]] }, { curves: true });
    assert.deepEqual(await ticks("x"), ["1", "2", "3"]);
  });

  await t.test("components are bars by name, and the axes give their share of the variance", async () => {
    const pca = await train("pca", { components: 2 }, staff);
    await show("components", pca);
    assert.deepEqual(await ticks("y"), ["age", "salary", "savings"]);
    await show("projection", pca, staff);
    const shares = await pca.evaluate((model) => model.explainedVarianceRatio);
    for (const [j, axis] of ["x", "y"].entries()) {
      const [title] = await texts(`[aria-label='${axis}-axis label'] text`);
      assert.ok(title.includes(`Component ${j + 1} (${(100 * shares[j]).toFixed(1)}% of the variance)`), title);
    }
  });

  await t.test("a spectrum is a curve over its wavelengths, and numbered noise is not", async () => {
    await show("components", await train("pca", { components: 2 }, sampleText("tecator"), { label: 101 }));
    assert.equal(await page.locator("[aria-label=line] path").count(), 2);
    const features = Array.from({ length: 20 }, (_, j) => `${850 + 10 * j} nm`);
    await show("components", { features, components: [features.map((_, j) => Math.sin(j / 4))] });
    assert.ok((await ticks("x")).includes("900"));
    await show("components", { features, components: [features.map((_, j) => Math.sin(j * j))] });
    assert.deepEqual(await ticks("y"), features);
  });

  await t.test("a sample follows no period of the rows, and holds a class of one row", async () => {
    const points = Array.from({ length: 4000 }, (_, i) => [i % 2, i]);
    const labels = points.map((_, i) => (i === 1234 ? "rare" : "usual"));
    const drawn = async () => {
      await show("scatter", { points, labels }, { maxPoints: 200 });
      return page.locator(".points path").evaluateAll((marks) => marks.map((mark) => mark.outerHTML));
    };
    const marks = await drawn();
    assert.equal(marks.length, 200);
    assert.equal(marks.filter((mark) => mark.includes("#0072b2")).length, 1);
    const sides = marks.map((mark) => /translate\(([^,]*)/.exec(mark)[1]);
    assert.ok(Math.abs(sides.filter((side) => side === sides[0]).length - 100) < 25);
    assert.deepEqual(await texts("figcaption"), ["A sample of 200 of the 4,000 rows."]);
    assert.deepEqual(await drawn(), marks);
  });

  await t.test("long names keep the parts in which they differ", async () => {
    const names = ["price", "speed", "価格と品質"].map((topic) => `Survey of our customers: ${topic} of the service`);
    await show(
      "relevances",
      { relevancesByColumn: Object.fromEntries(names.map((name) => [name, 0.3])) },
      { width: 340 },
    );
    assert.match((await ticks("y")).join("\n"), /^Surv.*price.*\nSurv.*speed.*\nSurv.*価格/);
    assert.deepEqual(await illegible(page), []);
  });

  await t.test("forty classes each have a mark and a name of their own", async () => {
    const points = depots.map((_, i) => [i % 8, Math.floor(i / 8)]);
    await show("scatter", { points, labels: depots }, { width: 340 });
    const keys = await page.locator("span[class$=swatch] svg").evaluateAll((all) => all.map((key) => key.outerHTML));
    assert.equal(new Set(keys).size, 40);
    const names = await texts("span[class$=swatch]");
    assert.deepEqual(new Set(names.map((name) => /(north|south).*?(\d+)$/.exec(name)[2])).size, 40);
    assert.ok((await texts(".names text")).length >= 10);
    assert.deepEqual(await illegible(page), []);
  });

  await t.test("a confusion matrix grows for forty classes, or shows the most confused that fit", async () => {
    const actual = [...depots, ...Array(7).fill(depots[38])];
    const predicted = [...depots, ...Array(7).fill(depots[39])];
    await show("confusionMatrix", actual, predicted);
    assert.equal(new Set(await ticks("x")).size, 40);
    assert.deepEqual(await illegible(page), []);
    await show("confusionMatrix", actual, predicted, { width: 340 });
    assert.match((await texts("figcaption"))[0], /^The \d+ most confused of 40 classes/);
    assert.ok((await texts(".counts text")).includes("7"));
    assert.deepEqual(await illegible(page), []);
  });
});

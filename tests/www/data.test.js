import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { init } from "hebb";
import { asCSV, passengers } from "../support/passengers.js";
import { parse, root, sampleText } from "../support/samples.js";
import { link, scratch } from "../support/scratch.js";
import { openPlayground, skip } from "./harness.js";

const checkout = fileURLToPath(root);
const markup = "<img src=x onerror=window.injected=1>";
const iris = parse(sampleText("iris"));
const names = { setosa: markup, versicolor: "=1+1", virginica: "</script>" };
const hostile = [
  `=2+2,${markup}x,c,d,${markup}`,
  ...iris.rows.map((row, i) => [...row, names[iris.labels[i]]].join(",")),
].join("\n");

test("the page for your data", { skip }, async (t) => {
  const page = await openPlayground(t, "index.html");
  const folder = scratch();
  const text = (selector) => page.textContent(selector);
  const texts = (selector) => page.locator(selector).allTextContents();
  const ended = (state = "done") => page.waitForSelector(`#results[data-state=${state}]`);
  const upload = (name, content) =>
    page.setInputFiles("#file", { name, mimeType: "text/csv", buffer: Buffer.from(content) });
  async function download(button) {
    const [file] = await Promise.all([page.waitForEvent("download"), page.click(button)]);
    const path = join(folder, file.suggestedFilename());
    await file.saveAs(path);
    return path;
  }

  await t.test("learns a sample, and tests itself on every row", async () => {
    await ended();
    assert.equal(await text("#summary"), "wine.csv: 178 rows × 13 columns");
    assert.ok(parseFloat(await text("#headline")) > 93);
    assert.equal(await page.locator("#map .points > *").count(), 178);
    assert.equal(await page.locator("#map .regions > *").count(), 3);
    const counts = await page.locator("#confusion .counts text").allTextContents();
    assert.equal(
      counts.reduce((sum, count) => sum + Number(count), 0),
      178,
    );
    assert.match(await text("#relevances"), /flavanoids/);
    assert.match(await text("#credits"), /Forina/);
  });

  await t.test("shows the figures that evaluate gives", async () => {
    const hebb = await init();
    const want = hebb.lvq().evaluate(hebb.readTable(sampleText("wine"), { label: "label" }));
    const percent = (share) => Number((100 * share).toFixed(1));
    const figures = `${await text("#headline")} ${await text("#headline-note")}`.match(/\d+(\.\d+)?/g).map(Number);
    assert.deepEqual(figures, [
      percent(want.accuracy),
      want.right,
      want.rows,
      want.folds.length,
      ...[want.balancedAccuracy, want.precision].map(percent),
      ...[want.auc, want.logLoss].map((figure) => Number(figure.toFixed(3))),
    ]);
    const counts = await page.locator("#confusion .counts text").allTextContents();
    assert.deepEqual(counts.map(Number), want.confusion.flat().filter(Boolean));
  });

  await t.test("explains a point by pointer and by keyboard", async () => {
    await page.locator("#map .points > *").nth(150).hover({ force: true });
    assert.match(await text("#detail"), /^Row 151, labelled class_2Predicted class_2.*lead over class_/);
    await page.press("#map", "ArrowRight");
    assert.doesNotMatch(await text("#detail h2"), /Row 151,/);
    await page.press("#map", "ArrowLeft");
    assert.match(await text("#detail h2"), /Row 151,/);
  });

  await t.test("gives scaled PCA the variance that scikit-learn finds", async () => {
    await page.selectOption("#model", "standard");
    await ended();
    assert.equal(await text("#headline"), "55.4%");
    assert.match(await text("#code"), /hebb\.pca\(\{ scale: "standard", components: 6 \}\)/);
  });

  await t.test("keeps markup and formulas in a dropped file as text", async () => {
    await page.selectOption("#model", "lvq");
    const dataTransfer = await page.evaluateHandle((content) => {
      const transfer = new globalThis.DataTransfer();
      transfer.items.add(new File([content], "mine.csv"));
      return transfer;
    }, hostile);
    await page.dispatchEvent("main", "drop", { dataTransfer });
    await ended();
    assert.equal(await text("#label option:checked"), markup);
    assert.equal(await text("#detail h2"), `Row 1, labelled ${markup}`);
    assert.ok((await text("#map")).includes(markup));
    assert.match(await text("#relevances"), /=2\+2/);
    assert.doesNotMatch(await text("#code"), /</);
    assert.equal(await page.locator("img").count(), 0);
    assert.equal(await page.evaluate("window.injected"), undefined);
  });

  await t.test("offers a model that the command line and the code agree with", async () => {
    writeFileSync(join(folder, "mine.csv"), hostile);
    const model = await download("#save-model");
    const [header, ...lines] = readFileSync(await download("#save-csv"), "utf8")
      .trim()
      .split("\n");
    assert.match(header, /^direction_1,.*,label,predicted$/);
    assert.match(lines[50], /,'=1\+1,'=1\+1$/);

    const command = ["run", "-buildvcs=false", "./host/cmd/hebb", "predict", model, join(folder, "mine.csv")];
    const answers = execFileSync("go", command, { cwd: checkout, encoding: "utf8", stdio: "pipe" });
    assert.deepEqual(
      answers.trim().split("\n").slice(1),
      lines.map((line) => line.split(",").at(-1)),
    );

    const downloaded = readFileSync(model);
    writeFileSync(model, "");
    link(checkout, join(folder, "node_modules"), "hebb");
    execFileSync(process.execPath, [await download("#save-code")], { cwd: folder });
    assert.ok(readFileSync(model).equals(downloaded));
  });

  await t.test("reads a file as people save it, and leaves out what it is told to", async () => {
    const lines = iris.rows.map((row, i) => [i, iris.labels[i], ...row].join(";").replaceAll(".", ","));
    await upload("saved.csv", ["Field notes", "id;Art;a;b;c;d", "", ...lines, "150;setosa;5;;1,4;0,2"].join("\r\n"));
    await ended();
    assert.equal(await text("#label option:checked"), "Art");
    assert.equal(await text("#summary"), "saved.csv: 151 rows × 4 columns");
    await page.fill("#ignore", "a");
    await page.press("#ignore", "Enter");
    await ended();
    assert.equal(await text("#summary"), "saved.csv: 151 rows × 3 columns");
    assert.match(await text("#notes"), /Field notes/);
  });

  await t.test("learns from categories, and explains a row in their words", async () => {
    await upload("categories.csv", readFileSync(new URL("tests/cases/categories.csv", root)));
    await ended();
    assert.equal(await text("#label option:checked"), "grade");
    assert.match(await text("#summary"), /× 3 columns$/);
    assert.equal(await text("#headline"), "100%");
    assert.deepEqual((await texts("#relevances rect title")).sort(), ["colour", "ripe", "size"]);
    assert.equal(await text("#detail h2"), "Row 1, labelled good");
    const reasons = (await texts(".reasons span")).sort().join();
    assert.match(reasons, /^colour = red,ripe = [Tt]rue,size = -0\.73$/);
  });

  await t.test("says what it did with an id and with empty cells, and keeps words with their rows", async () => {
    const people = passengers(2400).filter(({ fate }) => fate);
    await upload("people.csv", asCSV(people).replaceAll("Cork", markup));
    await ended();
    assert.equal(await text("#label option:checked"), "fate");
    assert.equal(await text("#summary"), "people.csv: 2,399 rows × 5 columns, 800 rows drawn");
    const notes = await texts("#notes p");
    for (const said of [/^Left out column "id"/, /^Left out column "booked"/, /^Column "age" is empty in 218 of/]) {
      assert.equal(notes.filter((note) => said.test(note)).length, 1, `${said} among ${notes}`);
    }
    for (let presses = 0; presses < 40; presses++) {
      await page.press("#map", "ArrowRight");
      const { sex, age, port } = people[(await text("#detail h2")).match(/\d+/)[0] - 1];
      const reasons = await texts(".reasons span");
      const cells = [`sex = ${sex}`, age ? `age = ${age}` : "age is empty", `port = ${port.replace("Cork", markup)}`];
      for (const cell of cells) assert.ok(reasons.includes(cell), `${cell} among ${reasons}`);
    }
    assert.equal(await page.locator("img").count(), 0);

    await page.selectOption("#model", "standard");
    await ended();
    assert.match(await text("#summary"), /× 2 columns/);
    assert.match(await text("#notes"), /Left out column "sex"/);
    await page.selectOption("#model", "lvq");
  });

  await t.test("finds a label with a long name, or past an empty column", async () => {
    const name = "Which of the three species did the botanist write down?";
    const lines = iris.rows.map((row, i) => [...row, "", iris.labels[i]].join());
    for (const [header, label] of [
      [`a,b,c,d,e,${name}`, name],
      ["", "Column 6"],
    ]) {
      await upload("survey.csv", [header, ...lines].join("\n"));
      await ended();
      assert.equal(await text("#label option:checked"), label);
    }
  });

  await t.test("falls back on PCA without a label", async () => {
    await upload("plain.csv", iris.rows.join("\n"));
    await ended();
    assert.equal(await text("#headline-title"), "Variance in the picture");
  });

  await t.test("names a bad cell, offers no stale model, and recovers", async () => {
    await upload("bad.csv", "a,b,grade\n1,2,1\n2,3,1\n1,3,1\n7,9,2\n8,8,2\n9,9,top\n");
    await ended("failed");
    assert.match(await text(".error"), /^Cannot learn from bad\.csv: .*line 7.*top/);
    assert.ok(await page.isHidden("#downloads"));
    await page.selectOption("#label", "typed");
    await page.fill("#typed-label", "grade");
    await page.press("#typed-label", "Enter");
    await ended();
    assert.ok(await page.isHidden(".error"));
    assert.equal(await text("#summary"), "bad.csv: 6 rows × 2 columns");
  });

  await t.test("stops, starts again, and fits a phone", async () => {
    await page.setViewportSize({ width: 360, height: 740 });
    await page.evaluate(`document.querySelector("#recipe").requestSubmit(), document.querySelector("#stop").click()`);
    await ended("stopped");
    await page.click("text='Train'");
    await ended();
    assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 360);
  });
});

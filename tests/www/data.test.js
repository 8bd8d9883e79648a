import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { init } from "hebb";
import { asCSV, passengers } from "../support/passengers.js";
import { parse, root, sampleText } from "../support/samples.js";
import { link } from "../support/scratch.js";
import { caseText, openDataPage } from "./data-page.js";
import { skip } from "./harness.js";

const checkout = fileURLToPath(root);
const markup = "<img src=x onerror=window.injected=1>";
const iris = parse(sampleText("iris"));
const names = { setosa: markup, versicolor: "=1+1", virginica: "</script>" };
const hostile = [
  `=2+2,${markup}x,c,d,${markup}`,
  ...iris.rows.map((row, i) => [...row, names[iris.labels[i]]].join(",")),
].join("\n");

test("the page for your data", { skip }, async (t) => {
  const { page, folder, text, texts, ended, upload, drop, download, choose, use, uses } = await openDataPage(t);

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

  await page.emulateMedia({ reducedMotion: "reduce" }); // the rest need not wait for the rows to glide

  await t.test("gives scaled PCA the variance that scikit-learn finds", async () => {
    await page.selectOption("#task", "standard");
    await ended();
    assert.equal(await text("#headline"), "55.4%");
    assert.match(await text("#code"), /hebb\.pca\(\{ scale: "standard", components: 6 \}\)/);
  });

  await t.test("keeps markup and formulas in a dropped file as text", async () => {
    await drop("main", "mine.csv", hostile);
    await ended();
    assert.equal(await text("#label option:checked"), markup);
    assert.equal(await text("#detail h2"), `Row 1, labelled ${markup}`);
    assert.match(await text("#map"), /<img src=x/);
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
    assert.ok(header.startsWith(`row,${markup},predicted,probability,direction_1,`));
    assert.match(lines[50], /^51,'=1\+1,'=1\+1,/);

    const command = ["run", "-buildvcs=false", "./host/cmd/hebb", "predict", model, join(folder, "mine.csv")];
    const answers = execFileSync("go", command, { cwd: checkout, encoding: "utf8", stdio: "pipe" });
    assert.deepEqual(
      answers.trim().split("\n").slice(1),
      lines.map((line) => line.split(",")[2]),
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
    await use("a", "out");
    assert.equal(await text("#summary"), "saved.csv: 151 rows × 3 columns");
    assert.match(await text("#notes"), /Field notes/);
  });

  await t.test("learns from categories, and explains a row in their words", async () => {
    await upload("categories.csv", caseText("categories.csv"));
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
    assert.equal(await text("#summary"), "people.csv: 2,399 rows × 5 columns, 1,000 rows drawn");
    const notes = await texts("#notes li");
    for (const said of [/^Left out column "id"/, /^Left out column "booked"/, /^Column "age" is empty in 218 of/]) {
      assert.equal(notes.filter((note) => said.test(note)).length, 1, `${said} among ${notes}`);
    }
    for (let presses = 0; presses < 15; presses++) {
      await page.press("#map", "ArrowRight");
      const { sex, age, port } = people[(await text("#detail h2")).match(/\d+/)[0] - 1];
      const reasons = await texts(".reasons span");
      const cells = [`sex = ${sex}`, age ? `age = ${age}` : "age is empty", `port = ${port.replace("Cork", markup)}`];
      for (const cell of cells) assert.ok(reasons.includes(cell), `${cell} among ${reasons}`);
    }
    assert.equal(await page.locator("img").count(), 0);

    await page.selectOption("#task", "standard");
    await ended();
    assert.match(await text("#summary"), /× 2 columns/);
    assert.match(await text("#notes"), /Left out column "sex".*: change it under Columns/);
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
    await choose("#label", { label: "grade" });
    assert.ok(await page.isHidden(".error"));
    assert.equal(await text("#summary"), "bad.csv: 6 rows × 2 columns");
  });

  await t.test("brings the label back once a bad column is left out", async () => {
    const lines = iris.rows.map((row, i) => [...row, i === 70 ? "oops" : i / 7, iris.labels[i]].join());
    await upload("slip.csv", ["a,b,c,d,e,kind", ...lines].join("\n"));
    await ended("failed");
    assert.match(
      await text(".error"),
      /"oops" is not a number: correct it, empty it, or change its column under Columns$/,
    );
    await use("e", "out");
    assert.equal(await text("#label option:checked"), "kind");
    assert.equal(await text("#headline-title"), "Held-out accuracy");
  });

  await t.test("gives advice that matches a control", async () => {
    for (const [name, advice, control, value] of [
      ["three-decimals.csv", "choose the decimal mark under File format", "decimal", ","],
      ["windows-1252.csv", "choose its encoding under File format", "encoding", "windows-1252"],
    ]) {
      await upload(name, caseText(name));
      await ended("failed");
      assert.ok((await text(".error")).includes(advice), await text(".error"));
      await choose(`#format [name=${control}]`, value);
      assert.ok(await page.isHidden(".error"));
    }
  });

  await t.test("takes a last column of 0 and 1 as the label, and no count of rooms", async () => {
    const table = (header, line) => [header, ...iris.rows.map((row, i) => line(row, i).join())].join("\n");
    await upload(
      "ward.csv",
      table("sex,a,b,sick", ([a, b], i) => ["fm"[i % 2], a, b, Number(i < 50)]),
    );
    await ended();
    assert.equal(await text("#label option:checked"), "sick");
    await upload(
      "houses.csv",
      table("area,price,rooms", ([a, b], i) => [20 * a, 1e5 * b, 1 + (i % 5)]),
    );
    await ended();
    assert.equal(await text("#label option:checked"), "No label");
  });

  await t.test("draws whole numbers, columns by name and shares of the variance", async () => {
    await upload("salaries.csv", caseText("salaries.csv"));
    await ended();
    await choose("#task", "pca");
    assert.match(await text("#map"), /Component 1 \([\d.]+% of the variance\)/);
    assert.match(await text("#components"), /savings/);
    const cut = await page.$$eval("#map svg text", (labels) =>
      labels.filter(
        (label) => label.getBoundingClientRect().left < label.closest("svg").getBoundingClientRect().left - 1,
      ),
    );
    assert.deepEqual(cut, []);
    assert.match(await text("#map"), /[−-]\d0,000/);
    await upload("large.csv", "price,kind\n143456,a\n143457,a\n943456,b\n943457,b\n");
    await ended();
    assert.match(await text(".reasons span"), /^price = 143,?456$/);
  });

  await t.test("tells 40 classes with long names apart", async () => {
    const line = (i) => [(i % 40) + Math.sin(i) / 9, Math.cos(i), `A rather long name for the class number ${i % 40}`];
    await upload("forty.csv", ["x,y,kind", ...Array.from({ length: 200 }, (_, i) => line(i))].join("\n"));
    await ended();
    const legend = await page.locator("#map [class*='-swatch']:not([class*='-swatches'])").allInnerTexts();
    assert.equal(new Set(legend).size, 40);
  });

  await t.test("numbers the columns as the file does, if it has no header", async () => {
    await upload("bare.csv", iris.rows.map((row, i) => [iris.labels[i], `n${i}`, ...row].join()).join("\n"));
    await ended();
    assert.match(await text("#notes"), /Left out column 2, which holds free text/);
    assert.deepEqual((await uses()).slice(0, 2), ["2: out", "3: number"]);
    assert.deepEqual((await texts("#relevances rect title")).sort(), ["column 3", "column 4", "column 5", "column 6"]);
  });

  await t.test("draws both of two alternating clusters, and a rare class", async () => {
    const line = (i) => [100 * (i % 2) + Math.sin(i), Math.cos(3 * i), i === 1235 ? "rare" : ["even", "odd"][i % 2]];
    await upload("turns.csv", ["x,y,kind", ...Array.from({ length: 2000 }, (_, i) => line(i))].join("\n"));
    await ended();
    await choose("#task", "pca");
    const fills = await page.$$eval("#map .points > *", (marks) => marks.map((mark) => mark.getAttribute("fill")));
    const counts = [...new Set(fills)].map((fill) => fills.filter((other) => other === fill).length);
    assert.deepEqual(
      counts.sort((a, b) => a - b).map((n) => Math.min(n, 400)),
      [1, 400, 400],
    );
  });

  await t.test("keeps a choice that is made while the file is read", async () => {
    await page.evaluate((content) => {
      const dataTransfer = new globalThis.DataTransfer();
      dataTransfer.items.add(new File([content], "slow.csv"));
      const { document, DragEvent } = globalThis;
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      document.querySelector("#task").value = "ica";
      document.querySelector("#task").dispatchEvent(new Event("change"));
    }, sampleText("iris"));
    await ended();
    assert.equal(await text("#headline-title"), "Independent components");
    assert.equal(await text("#label option:checked"), "label");
  });

  await t.test("refuses a folder in plain words, and outlives an edit of its file", async () => {
    const session = await page.context().newCDPSession(page);
    const dropPath = async (path) => {
      const data = { items: [], files: [path], dragOperationsMask: 1 };
      for (const type of ["dragEnter", "dragOver", "drop"]) {
        await session.send("Input.dispatchDragEvent", { type, x: 5, y: 5, data });
      }
    };
    await dropPath(folder);
    await ended("failed");
    assert.match(await text(".error"), /it is a folder, or a file that cannot be opened/);
    const path = join(folder, "edited.csv");
    writeFileSync(path, sampleText("iris"));
    await dropPath(path);
    await ended();
    writeFileSync(path, "changed");
    await choose("#task", "pca");
    assert.equal(await text("#summary"), "edited.csv: 150 rows × 4 columns");
  });

  await t.test("names the sample that it shows after Back", async () => {
    await choose("#sample", "iris");
    await page.click("text='Spectra'");
    await page.waitForURL(/spectra/);
    await page.goBack();
    await ended();
    assert.ok((await text("#summary")).startsWith(`${await page.inputValue("#sample")}.csv`));
  });

  await t.test("stops, starts again, and fits a phone", async () => {
    const bottom = (selector) =>
      page.$eval(selector, (found) => found.getBoundingClientRect().bottom + globalThis.scrollY);
    assert.ok((await bottom("#map")) < 800);
    await page.setViewportSize({ width: 390, height: 844 });
    await page.reload();
    await ended();
    await page.evaluate(`document.querySelector("#train").click(), document.querySelector("#stop").click()`);
    await ended("stopped");
    await page.click("text='Train'");
    await ended();
    assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 390);
    assert.ok((await bottom("#map")) - (await bottom("#sample")) < 700);
    await page.click("#column-section summary");
    assert.ok((await bottom("#headline")) - (await bottom("#column-section summary")) < 700);
    const heights = await page.$$eval("main :is(button, select, summary, .drop)", (targets) =>
      targets.map((target) => target.offsetHeight),
    );
    assert.deepEqual(
      heights.filter((height) => height > 0 && height < 44),
      [],
    );
  });
});

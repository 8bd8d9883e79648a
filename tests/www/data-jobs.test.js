import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { asCSV, passengers } from "../support/passengers.js";
import { parse, sampleText } from "../support/samples.js";
import { openDataPage } from "./data-page.js";
import { skip } from "./harness.js";

const people = passengers(120);
const noCompiler = spawnSync("gcc", ["--version"]).error && "skipped: there is no gcc on PATH";

/** The rows of a CSV file without quotes, as objects. */
function records(text) {
  const [names, ...lines] = text
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  return lines.map((line) => Object.fromEntries(names.map((name, j) => [name, line[j]])));
}

/** A program that prints the label for each of some rows. */
function program(header, columns, rows) {
  const cell = (text, j) => (Number.isNaN(Number(text)) ? `model_category(${j}, "${text}")` : text);
  const calls = rows.map(
    (row) => `puts(model_label(model_predict((model_input[]){${columns.map((name, j) => cell(row[name], j))}})));`,
  );
  return `#include <stdio.h>\n#include "${header}"\nint main(void) {\n${calls.join("\n")}\n}\n`;
}

test("the jobs of the page for your data", { skip }, async (t) => {
  const { page, folder, text, texts, ended, upload, drop, download, choose, use, uses } = await openDataPage(t);
  await page.emulateMedia({ reducedMotion: "reduce" });
  const downloadRows = async (button) => records(readFileSync(await download(button), "utf8"));
  async function answersFor(content) {
    await drop("#predict", "new.csv", content);
    await page.waitForSelector("#predictions");
    return downloadRows("#save-predictions");
  }

  await t.test("lists how each column was read, and why one is left out", async () => {
    await upload("people.csv", asCSV(people));
    await ended();
    const read = [
      "id: out",
      "sex: category",
      "age: number",
      "alone: category",
      "port: category",
      "booked: out",
      "fare: number",
    ];
    assert.deepEqual(await uses(), read);
    assert.deepEqual(await texts("#columns .out small"), ["It holds ids.", "It holds dates or times."]);
    assert.match(await text("#notes-title"), /^\d notes on your data$/);
    assert.doesNotMatch(await text("#notes"), /in (keep|ignore|categorical)/);
  });

  await t.test("answers every row beside its id, also one without a label", async () => {
    const rows = await downloadRows("#save-csv");
    assert.deepEqual(
      rows.map(({ row, id, fate, predicted }) => [row, id, fate, predicted]),
      people.map(({ id, fate, sex }, i) => [
        String(i + 1),
        String(id),
        fate ?? "",
        sex === "female" ? "saved" : "lost",
      ]),
    );
    const titles = new Set();
    for (let presses = 0; presses < people.length; presses++) {
      await page.dispatchEvent("#map", "keydown", { key: "ArrowRight" });
      titles.add(await text("#detail h2"));
    }
    assert.ok(titles.has("Row 18, without a label"));
    assert.ok(titles.has(`Row 120, labelled ${people[119].fate}`));
  });

  await t.test("reads a column as it is told to, until that is undone", async () => {
    await use("fare", "category");
    await use("booked", "number");
    await use("port", "out");
    assert.deepEqual((await uses()).slice(4), ["port: out", "booked: number", "fare: category"]);
    assert.deepEqual((await texts("#relevances rect title")).sort(), ["age", "alone", "booked", "fare", "sex"]);
    await use("booked", "");
    assert.equal((await uses())[5], "booked: out");
  });

  await t.test("answers for a second file, and names a column that it lacks", async () => {
    const rows = await answersFor("ticket,fare,alone,age,sex\n=A1,10,true,30,female\n007,15,false,,male\n");
    assert.deepEqual(
      rows.map(({ ticket, predicted }) => `${ticket} ${predicted}`),
      ["'=A1 saved", "007 lost"],
    );
    assert.deepEqual((await texts("#preview tr:nth-child(2) td")).slice(0, 3), ["1", "=A1", "saved"]);
    assert.match(await text("#summary"), /^people\.csv/);
    await drop("#predict", "short.csv", "fare,alone,age\n10,true,30\n");
    assert.match(await text("#predict .failure"), /^Cannot answer for short\.csv: .*no column "sex"/);
  });

  await t.test("answers for a second file that has neither a header nor the label", async () => {
    const { rows, labels } = parse(sampleText("iris"));
    await upload("bare.csv", rows.map((row, i) => [labels[i], ...row]).join("\n"));
    await ended();
    const answers = await answersFor([rows[0], rows[60], rows[140]].join("\n"));
    assert.deepEqual(
      answers.map(({ predicted }) => predicted),
      ["setosa", "versicolor", "virginica"],
    );
  });

  await t.test("offers C and JavaScript that give the page's predictions", async (t) => {
    await choose("#sample", "jobs");
    assert.equal((await uses())[0], "protocol: category");
    const sampled = (_, i) => i % 20 === 0;
    const rows = records(sampleText("jobs")).filter(sampled);
    const want = (await downloadRows("#save-csv")).filter(sampled).map(({ predicted }) => predicted);
    assert.equal(new Set(want).size, 4);
    const paths = {};
    for (const format of ["c", "js", "onnx"]) {
      paths[format] = await download(`#save-${format}`);
      assert.equal(await text(`#save-${format} small`), `${Math.round(statSync(paths[format]).size / 100) / 10} kB`);
    }
    const { predict, columns } = await import(pathToFileURL(paths.js));
    assert.deepEqual(
      rows.map((row) => predict(row)),
      want,
    );

    if (noCompiler) return t.skip(noCompiler);
    writeFileSync(join(folder, "main.c"), program("jobs.h", columns, rows));
    execFileSync("gcc", ["-std=c99", "main.c", "-o", "main"], { cwd: folder });
    assert.deepEqual(execFileSync(join(folder, "main"), { encoding: "utf8" }).trim().split(/\r?\n/), want);
  });

  await t.test("predicts a number, and lets the task follow the label", async () => {
    await choose("#sample", "concrete");
    assert.equal(await text("#task option:checked"), "Predict a number");
    assert.equal(await text("#headline-title"), "Held-out R²");
    assert.ok(Number(await text("#headline")) > 0.8);
    assert.equal(await page.locator("#errors .points > *").count(), 1030);
    await upload("people.csv", asCSV(people));
    await ended();
    for (const [label, task] of [
      ["age", "regressor"],
      ["port", "lvq"],
      ["No label", "standard"],
    ]) {
      await choose("#label", { label });
      assert.equal(await page.inputValue("#task"), task);
    }
  });

  await t.test("clusters, and finds an anomaly", async () => {
    const line = (i) => [10 * (i % 3) + Math.sin(i), 5 * (i % 3) + Math.cos(7 * i)];
    const lines = ["x,y", ...Array.from({ length: 300 }, (_, i) => line(i))];
    await upload("blobs.csv", lines.join("\n"));
    await ended();
    await choose("#task", "clusters");
    assert.equal(await text("#headline-note"), "They have 100, 100 and 100 rows.");
    await page.fill("#clusters", "2");
    await page.press("#clusters", "Enter");
    await ended();
    assert.equal(await text("#headline"), "2");
    await choose("#task", "anomalies");
    assert.equal(await text("#headline-title"), "Anomalies");
    assert.match(await text("#scores"), /Threshold/);
    const answers = await answersFor("x,y\n10.5,5.5\n0.5,10.5\n");
    assert.deepEqual(
      answers.map(({ anomaly }) => anomaly),
      ["false", "true"],
    );
  });
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { init } from "hebb";
import { press, shows } from "./actions.js";
import { downloaded, labelsOf, loadFile, rename } from "./examples.js";
import { openPlayground, skip } from "./harness.js";
import { assertFirstScreen } from "./layout.js";

const upright = [0.5, 0.2, 0.5, 0.9];
const level = [0.1, 0.5, 0.9, 0.5];

async function drawLine(page, [x1, y1, x2, y2]) {
  await page.locator("#pad").scrollIntoViewIfNeeded();
  const { x, y, width, height } = await page.locator("#pad").boundingBox();
  await page.mouse.move(x + x1 * width, y + y1 * height);
  await page.mouse.down();
  await page.mouse.move(x + x2 * width, y + y2 * height, { steps: 3 });
  await page.mouse.up();
}

async function teach(page, label, line = upright) {
  await drawLine(page, line);
  await page.fill("#label", label);
  await press(page, "Teach this");
}

const showsExamples = (page, count) =>
  page.waitForFunction((count) => globalThis.document.querySelectorAll(".thumbnail").length === count, count);

async function reload(page) {
  await page.reload();
  await shows(page, "#news", "Ready");
}

async function openTeach(t, options) {
  const page = await openPlayground(t, "teach.html", options);
  await shows(page, "#news", "Ready");
  return page;
}

test("Teach it", { skip }, async (t) => {
  const page = await openTeach(t, { width: 390 });
  const job = (name, steps) =>
    t.test(name, async () => {
      await page.evaluate(() => globalThis.localStorage.clear());
      await reload(page);
      await steps();
    });

  await job("learns drawings under labels that stay text, and keeps them over a reload", async () => {
    const markup = "<img src=x onerror=alert(1)>";
    await press(page, "Teach this");
    await shows(page, "#news", "draw a symbol");
    await teach(page, markup);
    await teach(page, "=1+1", level);
    await showsExamples(page, 2);
    await reload(page);
    assert.deepEqual(await labelsOf(page), [markup, "=1+1"]);
    await drawLine(page, [0.2, 0.4, 0.22, 0.8]);
    await shows(page, "#prediction", markup);
    assert.equal(await page.locator("img").count(), 0);
    const model = (await init()).load(await downloaded(page, "Download the model"));
    assert.deepEqual(model.classes, [markup, "=1+1"]);
  });

  await job("renames, removes and forgets, and undoes each", async () => {
    await teach(page, "wrong");
    await teach(page, "dash", level);
    await showsExamples(page, 2);
    await drawLine(page, upright);
    await rename(page, "wrong", "bar");
    await shows(page, "#prediction", "bar");
    await press(page, "Remove example 1 of bar");
    await shows(page, "#prediction", "dash");
    await press(page, "Undo");
    await shows(page, "#prediction", "bar");
    await rename(page, "bar", "DASH");
    await shows(page, "#classes li:has-text('dash')", "2 examples");
    await press(page, "Undo");
    await press(page, "Remove dash");
    await showsExamples(page, 1);
    await press(page, "Forget everything");
    await shows(page, "#remark", "Nothing has been taught");
    for (let i = 0; i < 3; i++) await press(page, "Undo");
    await shows(page, "#changes", "Undone: Renamed");
    await reload(page);
    assert.deepEqual(await labelsOf(page), ["wrong", "dash"]);
  });

  await job("teaches an example under its own name, from the keyboard", async () => {
    const enter = (name) => page.getByRole("button", { name, exact: true }).press("Enter");
    // The examples wobble at random, so the test fixes the sequence.
    await page.evaluate(() => {
      let state = 1;
      Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
    });
    await teach(page, "mine");
    await enter("circle");
    await enter("Teach this");
    await showsExamples(page, 2);
    assert.deepEqual(await labelsOf(page), ["mine", "circle"]);
    await enter("Teach one of each example");
    await showsExamples(page, 6);
    await enter("cross");
    await shows(page, "#prediction", "cross");
    await page.click("summary");
    await shows(page, "#prototypes", "wave");
  });

  await job("joins the spellings of a name, keeps others apart, and refuses an invisible one", async () => {
    const long = "x".repeat(40);
    const distinct = ["Star", `${long}a`, `${long}b`, "A", "a", "?"];
    for (const label of [...distinct, "star", "st\u200bar "]) await teach(page, label);
    await shows(page, "#classes li:has-text('Star')", "3 examples");
    await teach(page, "\u200b\u200d");
    await shows(page, "#news", "visible character");
    await page.fill("#label", "x".repeat(2000));
    await press(page, "Teach this");
    await shows(page, "#news", "at most 200");
    assert.deepEqual(await labelsOf(page), distinct);
    await assertFirstScreen(page, "#prediction", "#pad", "#lesson .primary", "#news");
  });

  await job("takes a double tap as one example", async () => {
    await drawLine(page, upright);
    await page.fill("#label", "bar");
    await page.getByRole("button", { name: "Teach this" }).dblclick({ delay: 50 });
    await shows(page, "#news", "Learned an example");
    assert.equal(await page.locator(".thumbnail").count(), 1);
    assert.equal(await page.locator("[role=alert]:visible, .problem:visible").count(), 0);
  });

  await job("loads its own download, and loses nothing to any other file", async () => {
    await teach(page, "bar");
    await showsExamples(page, 1);
    const file = await downloaded(page, "Download examples");
    await press(page, "Forget everything");
    await teach(page, "dash", level);
    await loadFile(page, "mine.json", file);
    await shows(page, "#changes", "Added 1 example from mine.json");
    const saved = JSON.parse(file);
    const damaged = { ...saved, examples: [...saved.examples, { label: "x", data: [[[0, "1"]]] }] };
    for (const [contents, message] of [
      [file, "no examples that are not here already"],
      [file.subarray(0, 60), "other.json is not a whole file"],
      [JSON.stringify({ ...saved, kind: "motion gestures" }), "holds motion gestures"],
      ["null", "other.json is not a whole file"],
      [JSON.stringify(damaged), "example 2 of other.json is damaged"],
    ]) {
      await loadFile(page, "other.json", contents);
      await shows(page, "#changes", message);
      assert.deepEqual(await labelsOf(page), ["dash", "bar"]);
    }
  });

  await job("shares examples with a second tab, whose work Undo leaves alone", async () => {
    const [other] = await Promise.all([
      page.waitForEvent("popup"),
      page.evaluate(() => void globalThis.open(globalThis.location.href)),
    ]);
    await shows(other, "#news", "Ready");
    await teach(page, "first");
    await shows(other, "#changes", "another tab");
    await teach(other, "second", level);
    await shows(page, "#classes", "second");
    await press(page, "Undo");
    await showsExamples(other, 1);
    assert.deepEqual(await labelsOf(other), ["second"]);
    await other.close();
  });

  await job("holds what a full storage refuses, and saves it when there is room", async () => {
    await page.evaluate(() => {
      for (let size = 1 << 23; size >= 1; size >>= 1) {
        try {
          globalThis.localStorage.setItem(`filler${size}`, "x".repeat(size));
        } catch {
          // A smaller piece may still fit.
        }
      }
    });
    await teach(page, "bar");
    await shows(page, "#storage", "storage is full");
    assert.deepEqual(await labelsOf(page), ["bar"]);
    await page.evaluate(() => globalThis.localStorage.clear());
    await teach(page, "dash", level);
    await showsExamples(page, 2);
    await page.evaluate(() => globalThis.localStorage.setItem("hebb/drawings/0", "{"));
    await reload(page);
    assert.deepEqual(await labelsOf(page), ["bar", "dash"]);
    await shows(page, "#storage", "cannot be read");
  });

  await t.test("works where storage is refused", async () => {
    await page.addInitScript(() => {
      const get = () => {
        throw new DOMException("denied", "SecurityError");
      };
      Object.defineProperty(globalThis, "localStorage", { get });
    });
    await reload(page);
    await shows(page, "#storage", "does not let the page store");
    await teach(page, "bar");
    await showsExamples(page, 1);
    assert.equal(JSON.parse(await downloaded(page, "Download examples")).examples[0].label, "bar");
  });
});

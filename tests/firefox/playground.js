// The main job of each page of the playground, in Firefox.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { root } from "../support/samples.js";
import { serve } from "../support/serve.js";
import { openFirefox } from "./browser.js";

const path = (name) => fileURLToPath(new URL(name, root));
const textsOf = (page, selector) => page.$$eval(selector, (all) => all.map((each) => each.textContent));
const numbersIn = async (page, selector) => (await textsOf(page, selector)).map(parseFloat);
const press = (page, name) => page.locator(`::-p-xpath(//button[normalize-space() = "${name}"])`).click();

/** Waits until the text of an element matches, and does `meanwhile` over and over until then. */
async function shows(page, selector, pattern, meanwhile = () => sleep(50)) {
  const deadline = Date.now() + 30_000;
  let text;
  do {
    await meanwhile();
    text = (await textsOf(page, selector)).join("\n");
  } while (!pattern.test(text) && Date.now() < deadline);
  assert.match(text, pattern);
}

/** Presses the pointer on the pad, and gives a function that moves it. Places are fractions of the pad's sides. */
async function touchPad(page, start) {
  const pad = await page.$("#pad");
  await pad.scrollIntoView();
  const { x, y, width, height } = await pad.boundingBox();
  const moveTo = ([u, v]) => page.mouse.move(x + u * width, y + v * height);
  await moveTo(start);
  await page.mouse.down();
  return moveTo;
}

async function drawLine(page, from, to) {
  const moveTo = await touchPad(page, from);
  await moveTo(to);
  await page.mouse.up();
}

/** Swings the pointer along a direction until an element shows a text. */
async function swingUntil(page, direction, selector, pattern) {
  const moveTo = await touchPad(page, [0.5, 0.5]);
  const swing = () => moveTo(direction.map((part) => 0.5 + 0.4 * part * Math.sin(performance.now() / 100)));
  await shows(page, selector, pattern, swing);
  await page.mouse.up();
}

const jobs = {
  async "index.html"(page) {
    await shows(page, "#summary", /wine/);
    await (await page.$("#file")).uploadFile(path("samples/iris.csv"));
    await shows(page, "#summary", /^iris\.csv: 150 rows/);
    await shows(page, "#headline", /^9[4-9].*%$/);
    assert.equal((await page.$$("#picture .points > *")).length, 150);
    assert.match((await textsOf(page, "#relevances rect title"))[0], /^petal/);
  },

  async "rules.html"(page) {
    await shows(page, "#seen", /^\d\d/);
    await press(page, "Step");
    await press(page, "Restart");
    await shows(page, "#seen", /^1$/);
    const [start] = await numbersIn(page, "#angle");
    await press(page, "Step");
    await shows(page, "#nudge", /^Point 2, .*moved w₁/);
    await press(page, "Skip ahead");
    await shows(page, "#seen", /^3,000$/);
    const [end] = await numbersIn(page, "#angle");
    assert.ok(start > 45 && end < 2, `the angle went from ${start}° to ${end}°`);
  },

  async "spectra.html"(page) {
    await press(page, "Skip ahead");
    await shows(page, "#seen", /1,720 of 1,720/);
    const [sobolev, ...others] = await numbersIn(page, "#sobolev-score, #l2-score, #l1-score");
    assert.ok(sobolev >= Math.max(...others) + 8, `${sobolev} against ${others}`);
    assert.equal((await page.$$('#sobolev-projection [aria-label="dot"] > *')).length, 215);
  },

  async "unmixing.html"(page) {
    await press(page, "Skip ahead");
    await shows(page, "#scores td:nth-of-type(2)", /^((0\.9[7-9]|1\.00)\d*\n?){3}$/);
    await press(page, "Mute Hum");
    await shows(page, "#separated", /\(muted\)/);
    await shows(page, "#scores tr:first-child td:nth-of-type(3)", /^0\.[01]/);
  },

  async "teach.html"(page) {
    await shows(page, "#news", /Ready/);
    for (const [label, from, to] of [
      ["bar", [0.5, 0.2], [0.5, 0.9]],
      ["dash", [0.1, 0.5], [0.9, 0.5]],
    ]) {
      await drawLine(page, from, to);
      await page.locator("#label").fill(label);
      await press(page, "Teach this");
      await shows(page, "#changes, #news", new RegExp(label));
    }
    await page.reload();
    await shows(page, "#news", /Ready/);
    await drawLine(page, [0.2, 0.4], [0.22, 0.8]);
    await shows(page, "#prediction", /^bar$/);
  },

  async "gestures.html"(page) {
    await shows(page, "#news", /Ready/);
    const directions = Object.entries({ across: [1, 0], down: [0, 1] });
    for (const [name, direction] of directions) {
      await page.locator("#label").fill(name);
      await press(page, "Record");
      await shows(page, "#news", /until the bar is full/);
      await swingUntil(page, direction, "#classes", new RegExp(name));
    }
    for (const [name, direction] of directions)
      await swingUntil(page, direction, "#prediction", new RegExp(`^${name}$`));
    await shows(page, "#header-size", /The file has \d+\skB/);
  },
};

test("the playground in Firefox", { timeout: 600_000 }, async (t) => {
  const origin = await serve(t, path("build/www"));
  const browser = await openFirefox(t);
  for (const [name, job] of Object.entries(jobs)) {
    await t.test(name, async (t) => {
      const page = await browser.newPage();
      t.after(() => page.close());
      const faults = [];
      page.on("pageerror", (error) => faults.push(error.message));
      await page.goto(`${origin}/${name}`);
      await job(page);
      assert.deepEqual([...faults, ...(await textsOf(page, ".error:not([hidden])"))], []);
    });
  }
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { openPlayground, skip } from "./harness.js";
import { overflows, press, shows } from "./live.js";

async function drawLine(page, from, to) {
  await page.locator("#pad").scrollIntoViewIfNeeded();
  const { x, y, width, height } = await page.locator("#pad").boundingBox();
  await page.mouse.move(x + from[0] * width, y + from[1] * height);
  await page.mouse.down();
  await page.mouse.move(x + to[0] * width, y + to[1] * height, { steps: 3 });
  await page.mouse.up();
}

test("drawings are learned one at a time, under labels that stay text", { skip }, async (t) => {
  const page = await openPlayground(t, "teach.html", { width: 360 });
  const markup = "<img src=x onerror=alert(1)>";
  await press(page, "Teach this");
  await shows(page, "[role=alert]", "draw a symbol");
  await drawLine(page, [0.5, 0.3], [0.5, 0.9]);
  await press(page, "Teach this");
  await shows(page, "[role=alert]", "type a name");
  await page.fill("#label", markup);
  await press(page, "Teach this");
  await drawLine(page, [0.1, 0.5], [0.9, 0.5]);
  await page.fill("#label", "=1+1");
  await page.press("#label", "Enter");
  await shows(page, "#prototypes", "=1+1");
  assert.deepEqual(await page.locator("#prototypes strong").allTextContents(), [markup, "=1+1"]);

  await drawLine(page, [0.2, 0.4], [0.22, 0.8]);
  await shows(page, "#prediction", markup);
  await shows(page, "#remark", /probability (9\d|100)%/);
  assert.equal(await page.locator("img").count(), 0);
  assert.equal(await overflows(page), false);
});

test("the examples teach and test it from the keyboard", { skip }, async (t) => {
  const page = await openPlayground(t, "teach.html");
  const enter = (name) => page.getByRole("button", { name, exact: true }).press("Enter");
  await shows(page, "#news", "Ready");
  // The examples wobble at random, so the test fixes the sequence.
  await page.evaluate(() => {
    let state = 1;
    Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  });
  await enter("Teach one of each example");
  await shows(page, "#prototypes", "wave");
  assert.equal(await page.locator("#prototypes canvas").count(), 4);
  for (const name of ["cross", "circle"]) {
    await enter(name);
    await shows(page, "#prediction", name);
  }
  await enter("Teach this");
  await shows(page, "#prototypes li:has-text('circle')", "2 examples");
  await enter("Remove wave");
  await shows(page, "#news", "Removed");
  assert.deepEqual(await page.locator("#prototypes strong").allTextContents(), ["circle", "cross", "triangle"]);
  await enter("Forget everything");
  await shows(page, "#news", "Forgot");
  assert.equal(await page.locator("#prototypes canvas").count(), 0);
});

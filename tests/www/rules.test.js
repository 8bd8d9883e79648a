import assert from "node:assert/strict";
import { test } from "node:test";
import { openPlayground, skip } from "./harness.js";
import { numberIn, openStill, overflows, press, shows } from "./live.js";

test("the rules page moves as it learns, pauses and restarts", { skip }, async (t) => {
  const page = await openPlayground(t, "rules.html");
  await shows(page, "#seen", /^\d\d/);
  await press(page, "Pause");
  await press(page, "Restart");
  await shows(page, "#seen", /^1$/);
  assert.ok((await numberIn(page, "#angle")) > 45);
  await page.waitForTimeout(200);
  assert.equal(await page.textContent("#seen"), "1");
  await press(page, "Skip ahead");
  await shows(page, "#seen", "3,000");
  assert.ok((await numberIn(page, "#angle")) < 2);
});

test("each rule comes to rest where the page says, in the chosen norm", { skip }, async (t) => {
  const page = await openStill(t, "rules.html", { width: 360 });
  await shows(page, "#seen", "3,000");
  assert.match(await page.textContent("#formula"), /ηO\(v − Ow\)/);
  assert.equal(await overflows(page), false);

  const ball = () => page.locator('#cloud [fill-opacity="0.08"] path').getAttribute("d");
  const circle = await ball();
  await page.locator("#p").press("Home");
  await page.locator(`#cloud path[d="${circle}"]`).waitFor({ state: "detached" });
  assert.equal(await page.textContent("#exponent"), "1");
  assert.notEqual(await ball(), circle);
  assert.ok(Math.abs((await numberIn(page, "#length")) - 1) < 0.02);

  await page.selectOption("#rule", "hassoun");
  await shows(page, "#length", /^(1\.9|2\.0)/);
  await page.selectOption("#rule", "sanger");
  await shows(page, "#cloud", "w₂");
  assert.ok((await numberIn(page, "#angle")) < 2);

  await page.selectOption("#rule", "oja-plus");
  await page.getByText("w₂").waitFor({ state: "detached" });
  assert.equal(await page.textContent("#exponent"), "2");
  assert.ok(await page.isDisabled("#p"));
  assert.ok((await numberIn(page, "#angle")) < 5);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { numberIn, openStill, press, shows } from "./actions.js";
import { openPlayground, skip } from "./harness.js";
import { assertAboveFold, assertFitsPhone, phone } from "./layout.js";

/** The directions of the units' arrows on the screen, in degrees. */
const arrows = (page) =>
  page.locator('#cloud [aria-label="arrow"] path').evaluateAll((paths) =>
    paths.map((path) => {
      const [from, to] = [path.getPointAtLength(0), path.getPointAtLength(5)];
      return (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
    }),
  );

/** Sets p, and waits for the picture of the new unit ball. */
async function setExponent(page, p) {
  const ball = await page.locator('#cloud [fill-opacity="0.08"] path').getAttribute("d");
  await page.fill("#p", String(p));
  await page.locator(`#cloud path[d="${ball}"]`).waitFor({ state: "detached" });
}

test("the rules page plays, pauses, steps, and keeps its place when p changes", { skip }, async (t) => {
  const page = await openPlayground(t, "rules.html");
  await shows(page, "#seen", /^\d\d/);
  await press(page, "Step");
  await press(page, "Restart");
  await shows(page, "#seen", /^1$/);
  assert.ok((await numberIn(page, "#angle")) > 45);

  await press(page, "Step");
  await shows(page, "#nudge", /^Point 2, at \(.+\), moved w₁ by \(.*[1-9].*\)\.$/);
  assert.equal(await page.locator("#cloud .nudge > path").count(), 1);
  await setExponent(page, 3);
  assert.equal(await page.textContent("#seen"), "2");
  assert.equal(await page.textContent("#player .primary"), "Play");
  await press(page, "Step");
  await shows(page, "#seen", /^3$/);

  await press(page, "Play");
  await shows(page, "#seen", /^\d\d/);
  const before = await numberIn(page, "#seen");
  await setExponent(page, 1);
  assert.ok((await numberIn(page, "#seen")) >= before);
  await press(page, "Skip ahead");
  await shows(page, "#seen", "3,000");
  assert.ok((await numberIn(page, "#angle")) < 2);
  await assertAboveFold(page, "#player", "#cloud");
});

test("a rule that fails shows its own run, up to the failure", { skip }, async (t) => {
  const page = await openStill(t, "rules.html");
  await shows(page, "#seen", "3,000");
  await page.selectOption("#rate", "0.1");
  await page.selectOption("#rule", "oja-xu");
  await shows(page, "[role=alert]", "oja-xu diverged");
  assert.match(await page.textContent("#nudge"), /^Point 2,\d{3}, /);
  assert.equal(await page.textContent("#length"), "0.00");
  assert.match(await page.textContent("#outcome"), /shrinks toward 0.*constant rate/);

  await press(page, "Step");
  await shows(page, "#seen", /^1$/);
  assert.ok(await page.getByRole("alert").isHidden());
});

test("a slow load shows a loading state", { skip }, async (t) => {
  const page = await openPlayground(t, "rules.html");
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.context().route("**/*.wasm", (route) => released.then(() => route.continue()));
  await page.reload();
  await page.locator("#loading").waitFor();
  release();
  await shows(page, "#seen", /^[1-9]/);
  await page.locator("#loading").waitFor({ state: "hidden" });
});

test("each rule comes to rest where the page says, in the chosen norm", { skip }, async (t) => {
  const page = await openStill(t, "rules.html", phone);
  await shows(page, "#seen", "3,000");
  assert.match(await page.textContent("#formula"), /ηO\(v − Ow\)/);
  assert.match(await page.textContent("#outcome"), /^Turns to the direction of most variance/);
  await assertFitsPhone(page, "#rule", "#player", "#cloud", "#nudge");

  await setExponent(page, 1);
  assert.equal(await page.textContent("#exponent"), "1");
  assert.equal(await page.textContent("#seen"), "3,000");
  assert.match(await page.textContent("#outcome"), /not the direction of most variance/);
  assert.ok(Math.abs((await numberIn(page, "#length")) - 1) < 0.02);

  await page.selectOption("#rule", "hassoun");
  await shows(page, "#length", /^(1\.9|2\.0)/);
  await page.selectOption("#rule", "sanger");
  await shows(page, "#cloud", "w₂");
  assert.ok((await numberIn(page, "#angle")) < 2);

  for (const [rule, exponents] of Object.entries({ nonlinear: [1.2, 5], "rubner-tavan": [8] })) {
    await page.selectOption("#rule", rule);
    for (const p of exponents) {
      await setExponent(page, p);
      const [first, second] = await arrows(page);
      assert.ok(
        Math.abs(Math.cos(((first - second) * Math.PI) / 180)) < 0.5,
        `${rule} at p = ${p}: ${first}° and ${second}°`,
      );
    }
  }

  await page.selectOption("#rule", "oja-plus");
  await page.getByText("w₂", { exact: true }).waitFor({ state: "detached" });
  assert.equal(await page.textContent("#exponent"), "2");
  assert.ok(await page.isDisabled("#p"));
  assert.ok((await numberIn(page, "#angle")) < 5);
});

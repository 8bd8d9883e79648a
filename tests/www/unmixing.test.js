import assert from "node:assert/strict";
import { test } from "node:test";
import { openStill, press, shows } from "./actions.js";
import { skip } from "./harness.js";
import { assertAboveFold, assertFitsPhone, phone } from "./layout.js";

/** A column of the table: each source's correlation with that stage. */
async function scores(page, stage) {
  const column = ["sensors", "separated", "rebuilt"].indexOf(stage) + 1;
  return (await page.locator(`#scores td:nth-of-type(${column})`).allTextContents()).map(Number);
}

test("the sources are separated, muted, and found again in another mixture", { skip }, async (t) => {
  const page = await openStill(t, "unmixing.html", phone);
  await shows(page, "#seen", "3,600");
  assert.ok(Math.max(...(await scores(page, "sensors"))) < 0.85);
  assert.ok(Math.min(...(await scores(page, "separated"))) > 0.97);
  assert.deepEqual(await scores(page, "rebuilt"), await scores(page, "sensors"));
  await assertFitsPhone(page, "#gains", "#separated", "#player");
  await assertFitsPhone(page, "#mutes", "#rebuilt");

  await press(page, "Mute Hum");
  await shows(page, "#separated", "(muted)");
  const [hum, ...others] = await scores(page, "rebuilt");
  assert.ok(hum < 0.2 && Math.min(...others) > 0.6, `${hum} of the hum is left, and ${others} of the others`);

  await page.getByLabel("Sawtooth in sensor 1").press("Home");
  await shows(page, "#scores tr:has-text('Hum') td:nth-of-type(2)", /^0\.[0-8]/);
  await press(page, "Skip ahead");
  await shows(page, "#seen", "7,200");
  assert.ok(Math.min(...(await scores(page, "separated"))) > 0.97);
});

test("muting a source that no sensor hears changes nothing", { skip }, async (t) => {
  const page = await openStill(t, "unmixing.html");
  await shows(page, "#seen", "3,600");
  const humGains = () => page.locator("#gains label:has([aria-label^=Hum])").allTextContents();
  assert.deepEqual(await humGains(), ["1.00", "0.60", "−0.70"]);
  for (const sensor of [1, 2, 3]) await page.getByLabel(`Hum in sensor ${sensor}`).fill("0");
  assert.deepEqual(await humGains(), ["0.00", "0.00", "0.00"]);
  await press(page, "Skip ahead");
  await shows(page, "#seen", "7,200");
  const before = await scores(page, "rebuilt");

  await press(page, "Mute Hum");
  await shows(page, "#unmuted", "No output holds Hum");
  assert.deepEqual(await scores(page, "rebuilt"), before);
  assert.doesNotMatch(await page.textContent("#separated"), /muted/);
  await assertAboveFold(page, "#gains", "#separated", "#player", "#mutes");
});

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { scratch } from "../support/scratch.js";
import { press, shows } from "./actions.js";
import { downloaded, labelsOf, rename } from "./examples.js";
import { openPlayground, skip } from "./harness.js";
import { assertFirstScreen } from "./layout.js";

const noCompiler = spawnSync("gcc", ["--version"]).status !== 0 && "skipped: there is no gcc on PATH";
const wave = (hertz, seconds) => Math.sin(2 * Math.PI * hertz * seconds);

/** Accelerations by time. The phone rests at a tilt that no example has. */
const motions = {
  shake: (seconds) => [8 * wave(2, seconds), 0, 9.8],
  lift: (seconds) => [0, 0, 9.8 + 6 * wave(1.5, seconds)],
  still: () => [-3, 8, -4.8],
};

/** Calls `move` with the time, over and over, until `done` settles. */
async function repeatUntil(done, move) {
  let moving = true;
  const movement = async () => {
    while (moving) await Promise.all([move(performance.now() / 1000), sleep(15)]);
  };
  await Promise.all([done.finally(() => (moving = false)), movement()]);
}

/** Emulates the sensors, and returns a function that sets the acceleration. */
async function emulateSensors(page, available = true) {
  const session = await page.context().newCDPSession(page);
  for (const type of ["accelerometer", "linear-acceleration", "gyroscope"]) {
    await session.send("Emulation.setSensorOverrideEnabled", { enabled: true, type, metadata: { available } });
  }
  const set = (type, [x, y, z]) =>
    session.send("Emulation.setSensorOverrideReadings", { type, reading: { xyz: { x, y, z } } });
  if (available) for (const type of ["accelerometer", "linear-acceleration", "gyroscope"]) await set(type, [0, 0, 0]);
  return (acceleration) => set("accelerometer", acceleration);
}

/** Makes the page ask for the sensor as iOS does, or without an answer, not ask at all. */
async function openSensor(page, answer) {
  await page.addInitScript((answer) => {
    const ask = async () => {
      if (globalThis.event?.type !== "click") throw new DOMException("it needs a tap", "NotAllowedError");
      return answer;
    };
    globalThis.DeviceMotionEvent.requestPermission = answer && ask;
  }, answer);
  await page.goto(new URL("?source=motion", page.url()).href);
}

async function record(page, label) {
  await page.fill("#label", label);
  await press(page, "Record");
  await shows(page, "#news", "until the bar is full");
}

test("gestures from the motion sensor", { skip }, async (t) => {
  const page = await openPlayground(t, "gestures.html", { width: 390 });
  const accelerate = await emulateSensors(page);
  const perform = (name, done) => repeatUntil(done, (seconds) => accelerate(motions[name](seconds)));
  await openSensor(page, "granted");
  await press(page, "Allow the motion sensor");
  await perform("still", shows(page, "#news", "Ready"));

  await t.test("are recorded and recognised, and rest is no gesture", async () => {
    await page.fill("#label", "Still");
    await press(page, "Record");
    await shows(page, "#news", "choose another");
    for (const name of ["shake", "lift"]) {
      await record(page, name);
      await perform(name, shows(page, "#classes", name));
    }
    for (const name of ["shake", "still", "lift"]) await perform(name, shows(page, "#prediction", name));
    await assertFirstScreen(page, "#prediction", "#record", "#news");
  });

  await t.test("get the same names from the downloaded header", { skip: noCompiler }, async () => {
    const folder = scratch();
    const main = `int main(void) {
      gesture_input sample[GESTURE_COLUMNS];
      double x, y, z;
      while (scanf("%lf %lf %lf", &x, &y, &z) == 3) {
        sample[0] = x, sample[1] = y, sample[2] = z;
        on_sample(sample);
      }
    }`;
    writeFileSync(join(folder, "main.c"), `#include <stdio.h>\n${await page.textContent("#usage")}\n${main}\n`);
    const header = await downloaded(page, "Download gesture.h");
    writeFileSync(join(folder, "gesture.h"), header);
    const size = `The file has ${Math.round(header.length / 1000)} kB`;
    await shows(page, "#header-size", size);
    await shows(page, "#samples", /50 samples a second.*m\/s², with gravity/);
    execFileSync("gcc", ["-std=c99", "-Wall", "-Werror", "main.c", "-o", "main"], { cwd: folder });
    for (const [name, motion] of Object.entries(motions)) {
      const input = Array.from({ length: 100 }, (_, i) => motion(i / 50).join(" ")).join("\n");
      const answers = execFileSync(join(folder, "main"), { input, encoding: "utf8" });
      assert.equal(answers, `${name}\n`.repeat(6));
    }
    await page.check("#int8");
    await page.locator("#header-size", { hasNotText: size }).waitFor();
    assert.ok((await downloaded(page, "Download gesture.h")).length < header.length);
  });

  await t.test("are renamed, brought back by Undo, and kept over a reload", async () => {
    await rename(page, "shake", "wag");
    await press(page, "Forget everything");
    await shows(page, "#header-size", "Record a gesture first");
    await press(page, "Undo");
    await shows(page, "#classes", "wag");
    await openSensor(page);
    await perform("shake", shows(page, "#prediction", "wag"));
    assert.deepEqual(await labelsOf(page), ["wag", "lift"]);
  });
});

test("gestures without a motion sensor", { skip }, async (t) => {
  const page = await openPlayground(t, "gestures.html");

  await t.test("come from the pointer", async () => {
    await shows(page, "#news", "Ready");
    const paths = { across: (seconds) => [wave(1.5, seconds), 0], down: (seconds) => [0, wave(1.5, seconds)] };
    async function draw(name, done) {
      const { x, y, width } = await page.locator("#pad").boundingBox();
      const moveTo = ([u, v]) => page.mouse.move(x + width * (0.5 + 0.4 * u), y + width * (0.5 + 0.4 * v));
      await moveTo([0, 0]);
      await page.mouse.down();
      await repeatUntil(done, (seconds) => moveTo(paths[name](seconds)));
      await page.mouse.up();
    }
    await page.fill("#label", "nothing");
    await page.dblclick("#record", { delay: 50 });
    await press(page, "Cancel");
    await shows(page, "#news", "cancelled");
    for (const name of ["across", "down"]) {
      await record(page, name);
      await draw(name, shows(page, "#classes", name));
    }
    await shows(page, "#prediction", "still");
    await draw("across", shows(page, "#prediction", "across"));
    assert.deepEqual(await labelsOf(page), ["across", "down"]);
    await assertFirstScreen(page, "#prediction", "#pad", "#record", "#news");
  });

  await t.test("are met with the reason", async () => {
    await emulateSensors(page, false);
    await openSensor(page);
    await shows(page, "#news", "this device has none");
    await openSensor(page, "denied");
    await press(page, "Allow the motion sensor");
    await shows(page, "#news", "permission was refused");
    await page.addInitScript(() => Object.defineProperty(globalThis, "isSecureContext", { value: false }));
    await page.reload();
    await shows(page, "#news", "only to secure pages");
    assert.ok(await page.isDisabled("#record"));
  });
});

// Loads the packed package in the firefox-esr on PATH.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { scratch } from "../support/scratch.js";
import { application, pack, reference } from "./project.js";
import { serve } from "../support/serve.js";

// The first three keep Firefox off every network but loopback. The rest stop it from trying.
const preferences = {
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "app.normandy.enabled": false,
  "app.update.enabled": false,
  "browser.newtabpage.enabled": false,
  "browser.region.network.url": "",
  "browser.safebrowsing.downloads.enabled": false,
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "browser.search.update": false,
  "browser.startup.homepage_override.mstone": "ignore",
  "browser.topsites.contile.enabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "datareporting.usage.uploadEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.getAddons.cache.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "toolkit.telemetry.enabled": false,
};

function newProfile() {
  const profile = scratch();
  const lines = Object.entries(preferences).map((pair) => `user_pref(${pair.map((part) => JSON.stringify(part))});\n`);
  writeFileSync(join(profile, "user.js"), lines.join(""));
  return profile;
}

test("Firefox saves the same bytes with each entry point", { timeout: 180_000 }, async (t) => {
  const folder = await application(await pack());
  const expected = await reference(folder);
  const page = new EventTarget();
  const onReport = (detail) => page.dispatchEvent(new CustomEvent("report", { detail }));
  const origin = await serve(t, folder, { onReport });
  const profile = newProfile();
  const firefox = spawn(
    "firefox-esr",
    ["--headless", "--no-remote", "--profile", profile, `${origin}/plain.html?report`],
    {
      // Only with the last of these does a release build accept another settings server.
      env: { ...process.env, HOME: profile, MOZ_CRASHREPORTER_DISABLE: "1", MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
      stdio: "ignore",
    },
  );
  await once(firefox, "spawn");
  const exited = once(firefox, "exit");
  t.after(() => firefox.kill() && exited);
  const [{ detail }] = await once(page, "report");
  assert.deepEqual(detail, [expected, expected, expected]);
});

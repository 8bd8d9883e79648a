// Drives the firefox-esr on PATH over WebDriver BiDi.
import { launch } from "puppeteer-core";
import { findProgram, scratch } from "../support/scratch.js";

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

/** The browser lasts until the test `t` ends. */
export async function openFirefox(t) {
  const executablePath = findProgram("firefox-esr");
  if (!executablePath) throw new Error("there is no firefox-esr on PATH");
  const browser = await launch({
    browser: "firefox",
    executablePath,
    extraPrefsFirefox: preferences,
    defaultViewport: { width: 1280, height: 800 },
    // Only with the last of these does a release build accept another settings server.
    env: { ...process.env, HOME: scratch(), MOZ_CRASHREPORTER_DISABLE: "1", MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
  });
  t.after(() => browser.close());
  return browser;
}

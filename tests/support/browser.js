// Opens a blank page in the Chromium on PATH, with the repository served on loopback.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { root } from "./samples.js";
import { serve } from "./serve.js";

const executablePath = process.env.PATH.split(delimiter)
  .flatMap((folder) => [join(folder, "chromium"), join(folder, "chromium-browser")])
  .find(existsSync);

/** The `skip` option of a browser test. With HEBB_REQUIRE_BROWSER, a missing browser fails the test. */
export const skip = !executablePath && !process.env.HEBB_REQUIRE_BROWSER && "skipped: there is no chromium on PATH";

// An isolated page has a clock fine enough for the benchmark.
const isolation = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };

/** The page lasts until the test `t` ends. */
export async function openPage(t) {
  if (!executablePath) throw new Error("there is no chromium on PATH");
  const origin = await serve(t, fileURLToPath(root), { headers: isolation });
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(origin);
  return page;
}

// How Hebb treats a page in Chromium: the time to start, the longest task of a fit, and the time to cancel one.
import { openPage, skip } from "../../support/browser.js";
import { Skip } from "../measure.js";
import { buildEmptyModule } from "./command.js";

export const STARTS = 5;

/** Calls a function of a script in a new browser, which has no compiled code from an earlier run. */
async function inPage(name, job = {}, script = "/tests/bench/page.js") {
  if (skip) throw new Skip("there is no chromium on PATH");
  const cleanups = [];
  try {
    const page = await openPage({ after: (cleanup) => cleanups.push(cleanup) });
    return await page.evaluate(async ([name, job, script]) => (await import(script))[name](job), [name, job, script]);
  } finally {
    await Promise.all(cleanups.map((cleanup) => cleanup()));
  }
}

export async function bestStart(name, job, script) {
  let least = Infinity;
  for (let run = 0; run < STARTS; run++) least = Math.min(least, await inPage(name, job, script));
  return least;
}

function emptyStart() {
  buildEmptyModule();
  return bestStart("initOther", { url: "/build/bench/empty.wasm" });
}

const limit = (milliseconds) => [{ name: "the limit", time: () => milliseconds, target: 1 }];
const entries = { page: "/dist/index.js", worker: "/dist/worker/index.js" };
const models = { pca: { components: 16 }, lvq: {} };

const fits = Object.entries(entries).flatMap(([place, entry]) =>
  Object.entries(models).flatMap(([kind, options]) => {
    const row = (what, measure, milliseconds) => ({
      name: `browser ${what} ${kind} ${place}`,
      job: () => ({ entry, kind, options }),
      command: (job) => inPage(measure, job),
      peers: limit(milliseconds),
    });
    return [row("longest task", "longestTask", 50), row("cancel", "slowestCancel", 100)];
  }),
);

export default [
  {
    name: "browser init",
    job: () => ({}),
    command: () => bestStart("initHebb"),
    peers: [{ name: "an empty Go module", time: emptyStart, target: 0.5 }],
  },
  ...fits,
];

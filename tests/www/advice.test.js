// The page "Your data" rewrites the core's advice phrase by phrase, so it must notice when the core's wording changes.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { transform } from "esbuild";
import { root } from "../support/samples.js";

const read = (name) => readFileSync(new URL(name, root), "utf8");
const { code } = await transform(read("www/src/data/advice.ts"), { loader: "ts" });
const { phrases, inPageWords } = await import(`data:text/javascript,${encodeURIComponent(code)}`);

test("every phrase that the page rewrites occurs in the core", () => {
  const core = readdirSync(new URL("core", root), { recursive: true })
    .filter((name) => name.endsWith(".go") && !name.endsWith("_test.go"))
    .map((name) => read(`core/${name}`).replace(/^\s*\/\/.*/gm, ""))
    .join("\n");
  for (const [phrase, words] of phrases) {
    const [found] = core.match(phrase) ?? assert.fail(`no message has ${phrase}`);
    assert.equal(inPageWords(found), words);
  }
});

test("quoted text is the visitor's own, and stays", () => {
  assert.equal(inPageWords('"use regressor": use regressor'), '"use regressor": choose the task Predict a number');
});

// Checks that every relative link in the Markdown pages leads to a file, and every anchor to a heading.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { test } from "node:test";
import { root } from "../support/samples.js";
import { pages, prose } from "./blocks.js";

/** The targets of a page's links and images, other than those on the web. */
function relativeLinks(page) {
  const withoutCode = prose(page).replace(/`[^`]*`/g, "");
  const targets = Array.from(withoutCode.matchAll(/\]\(([^)\s]+)/g), (match) => match[1]);
  return targets.filter((target) => !URL.canParse(target));
}

/** The anchors that GitHub gives to a page's headings. */
function anchors(page) {
  return Array.from(prose(page).matchAll(/^#+ (.*)$/gm), ({ 1: heading }) => {
    const words = heading.toLowerCase().replace(/[^\p{L}\p{N}_ -]/gu, "");
    return words.replaceAll(" ", "-");
  });
}

function resolves(link, page) {
  const target = new URL(link, new URL(page, root));
  if (!existsSync(target)) return false;
  const anchor = decodeURIComponent(target.hash.slice(1));
  return anchor === "" || anchors(target).includes(anchor);
}

test("a link resolves only if its file and its heading exist", () => {
  assert.ok(relativeLinks("docs/javascript.md").includes("../README.md#guides"));
  assert.ok(resolves("../README.md#guides", "docs/javascript.md"));
  assert.ok(!resolves("README.md#guides", "docs/javascript.md"));
  assert.ok(!resolves("../README.md#no-such-heading", "docs/javascript.md"));
});

for (const page of pages) {
  test(`the links of ${page} resolve`, () => {
    const broken = relativeLinks(page).filter((link) => !resolves(link, page));
    assert.deepEqual(broken, []);
  });
}

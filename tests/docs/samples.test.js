// Runs every fenced block of the Markdown pages. The blocks of a page share a folder, in order.
import assert from "node:assert/strict";
import { test } from "node:test";
import { blocks, blockWith, pages } from "./blocks.js";
import { exceptions } from "./exceptions.js";
import { runners, workplace } from "./runners.js";

function swapped(code, swap = {}) {
  for (const [from, to] of Object.entries(swap)) {
    assert.ok(code.includes(from), `the block no longer holds ${from}`);
    code = code.replace(from, () => to);
  }
  return code;
}

test("each exception names one block, and gives a reason", () => {
  for (const { page, holds, notRun, why } of exceptions) assert.ok(blockWith(page, holds) && (notRun ?? why), holds);
});

for (const page of pages) {
  let folder;
  for (const { line, language, code } of blocks(page)) {
    const { notRun, swap } = exceptions.find((entry) => entry.page === page && code.includes(entry.holds)) ?? {};
    test(`${page}:${line} runs`, { skip: notRun && `skipped: ${notRun}` }, async (t) => {
      assert.ok(language in runners, `nothing runs a block of "${language}": list it in tests/docs/exceptions.js`);
      await runners[language](swapped(code, swap), (folder ??= workplace()), t);
    });
  }
}

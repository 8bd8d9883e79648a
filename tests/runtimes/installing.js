// What a new user does first, in an empty folder.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { blockWith, prose } from "../docs/blocks.js";
import { run } from "../support/scratch.js";
import { checkout, gitURL, install, withoutGo } from "./project.js";

const { code } = blockWith("README.md", "await init()");

// Were the types `any`, the expected errors would not come.
const typed = `${code}
import { init as inline } from "hebb/inline";
import { init as worker } from "hebb/worker";
// @ts-expect-error
hebb.pca({ components: "two" });
// @ts-expect-error
(await inline()).pca({ components: "two" });
// @ts-expect-error
(await worker()).pca({ components: "two" });
`;

async function runsTheReadme(source, options) {
  const folder = await install(source, options);
  writeFileSync(join(folder, "example.mjs"), code);
  assert.match(await run(folder, ["node", "example.mjs"], withoutGo), /\nsetosa\ntrue\n1\.[45]\d*\n$/);
  return folder;
}

export function testInstalling(tarball) {
  test("the README's example runs from the tarball, with strict types", async () => {
    const folder = await runsTheReadme(tarball);
    writeFileSync(join(folder, "example.mts"), typed);
    const tsc = [join(checkout, "node_modules/.bin/tsc"), "--strict", "--noEmit", "--target", "es2022", "example.mts"];
    await run(folder, [...tsc, "--module", "nodenext"]);
    await run(folder, [...tsc, "--module", "esnext", "--moduleResolution", "bundler", "--skipLibCheck"]);
  });

  test("the README's example runs from a git URL, with the README's options", async () => {
    const options = /`npm install (.*)git\+https:/.exec(prose("README.md"))[1].match(/\S+/g) ?? [];
    // This is npm 12's default, which the options must overrule. npm 10 has no such setting.
    await runsTheReadme(await gitURL(), ["--allow-git=none", ...options]);
  });
}

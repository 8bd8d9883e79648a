// Installs the packed package, and loads it everywhere. One process, so that it is packed once.
import assert from "node:assert/strict";
import { test } from "node:test";
import { testInstalling } from "./installing.js";
import { testPages } from "./pages.js";
import { application, pack, reference } from "./project.js";
import { testServers } from "./servers.js";

const tarball = await pack();
const folder = await application(tarball);
const expected = await reference(folder);

test("the hashes tell the models apart", () => assert.equal(new Set(expected).size, 6));
testServers(folder, expected);
testPages(folder, expected);
testInstalling(tarball);

import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { run } from "../support/scratch.js";

test("the default limit is safe in an engine that grants 128 MiB", async () => {
  await run(fileURLToPath(new URL(".", import.meta.url)), ["node", "--wasm-max-mem-pages=2048", "limit.test.js"]);
});

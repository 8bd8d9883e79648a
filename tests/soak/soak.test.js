import assert from "node:assert/strict";
import test from "node:test";
import { fileGrowth, FLAT_FILE_BYTES, FLAT_MIB, growth, runtimes } from "./soak.js";

const skip = process.platform !== "linux" && "skipped: resident memory is read as Linux gives it";

const jobs = [
  { work: "step", kind: "lvq", count: 200_000 },
  { work: "rounds", kind: "pca", count: 15_000 },
];

for (const [name, run] of Object.entries(runtimes)) {
  for (const job of jobs) {
    test(`memory and the file are flat over ${job.count} × ${job.kind} ${job.work} in ${name}`, { skip }, async () => {
      const parts = await run(job);
      assert.ok(growth(parts) <= FLAT_MIB, JSON.stringify(parts));
      assert.ok(fileGrowth(parts) <= FLAT_FILE_BYTES, JSON.stringify(parts));
    });
  }
}

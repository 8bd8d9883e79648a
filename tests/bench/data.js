// The data sets of the benchmark. Those that may not be redistributed lie outside the repository.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { flat, parse, root, sample, select } from "../support/samples.js";
import { Skip } from "./measure.js";

const folder = process.env.HEBB_BENCH_DATA ?? fileURLToPath(new URL("../shared/data/bench", root));
const loaded = new Map();

function read(name) {
  if (existsSync(new URL(`samples/${name}.csv`, root))) return sample(name);
  const path = join(folder, `${name}.csv.gz`);
  if (!existsSync(path)) throw new Skip(`${name}.csv.gz is not in $HEBB_BENCH_DATA`);
  return parse(gunzipSync(readFileSync(path)).toString());
}

export function load(name) {
  if (!loaded.has(name)) loaded.set(name, read(name));
  return loaded.get(name);
}

/** Holds out every fifth row. */
export function foldZero(name) {
  return { train: select(load(name), (i) => i % 5 !== 0), test: select(load(name), (i) => i % 5 === 0) };
}

/** A job for another program, with its sets written as files of float32. */
export function onDisk(job) {
  const scratch = fileURLToPath(new URL("build/bench", root));
  mkdirSync(scratch, { recursive: true });
  const write = (part) => {
    if (!job[part]) return null;
    const { data, rows, cols } = flat(job[part].rows);
    const path = join(scratch, `${part}.f32`);
    writeFileSync(path, data);
    return { path, rows, cols, labels: job.supervised ? job[part].labels : null };
  };
  return { ...job, train: write("train"), test: write("test") };
}

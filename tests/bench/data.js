// The data sets of the benchmark. Those that may not be redistributed lie outside the repository.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { flat, parse, root, sample, select } from "../support/samples.js";
import { Skip } from "./measure.js";

const folder = process.env.HEBB_BENCH_DATA ?? fileURLToPath(new URL("../shared/data/bench", root));
const loaded = new Map();

/** The path of a set that lies outside the repository, in the benchmark's folder or in a suite beside it. */
export function gzipped(name, suite) {
  const path = join(folder, suite ? `../${suite}` : ".", `${name}.csv.gz`);
  if (!existsSync(path)) throw new Skip(`${name}.csv.gz is not in ${suite ? `${suite}, beside ` : ""}$HEBB_BENCH_DATA`);
  return path;
}

/** The bytes of such a set. */
export const csv = (name, suite) => gunzipSync(readFileSync(gzipped(name, suite)));

function read(name) {
  return existsSync(new URL(`samples/${name}.csv`, root)) ? sample(name) : parse(csv(name).toString());
}

/** The path of a file that the benchmark may write. */
export function scratch(name) {
  const folder = fileURLToPath(new URL("build/bench", root));
  mkdirSync(folder, { recursive: true });
  return join(folder, name);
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
  const write = (part) => {
    if (!job[part]) return null;
    const { data, rows, cols } = flat(job[part].rows);
    const path = scratch(`${part}.f32`);
    writeFileSync(path, data);
    return { path, rows, cols, labels: job.supervised ? job[part].labels : null };
  };
  return { ...job, train: write("train"), test: write("test") };
}

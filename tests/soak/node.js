// Does the job on standard input in Node. soak.js describes a job.
import { json } from "node:stream/consumers";
import { init } from "hebb";

const { work, kind, count, parts, cols, rows: fewRows, classes } = await json(process.stdin);
const hebb = await init();

// Overlapping classes, in columns of falling spread.
let state = 1;
const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
const value = (_, i) => (random() + (Math.floor(i / cols) % classes.length) / 4) / (1 + (i % cols));
const rows = work === "train" ? count : fewRows;
const data = Float32Array.from({ length: rows * cols }, value);
const stream = hebb[kind]();
const { supervised } = stream.info();
const labels = supervised ? Array.from({ length: rows }, (_, i) => classes[i % classes.length]) : undefined;

function round() {
  const model = hebb[kind]();
  model.train({ data, rows, cols }, labels);
  model.dispose();
}

const step = (i) => stream.step(data.subarray((i % rows) * cols, ((i % rows) + 1) * cols), labels?.[i % rows]);

function part(_, index) {
  const [call, calls] = [work === "step" ? step : round, work === "train" ? 1 : count / parts];
  const start = process.cpuUsage();
  for (let i = 0; i < calls; i++) call(index * calls + i);
  const { user, system } = process.cpuUsage(start);
  const fileBytes = work === "step" ? stream.save().length : 0;
  globalThis.gc();
  return { ms: (user + system) / 1000, bytes: process.memoryUsage.rss(), fileBytes };
}

console.log(JSON.stringify(Array.from({ length: parts }, part)));

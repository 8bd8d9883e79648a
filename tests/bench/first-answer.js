// The two ways to a first answer, for a new process or a new page. Each returns its milliseconds.

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

const built = (path) => new URL(`../../${path}`, import.meta.url).href;

async function readBytes(url) {
  const files = globalThis.process?.getBuiltinModule("node:fs");
  return files ? files.readFileSync(new URL(url)) : (await fetch(url)).arrayBuffer();
}

export const byExport = (row) => timed(async () => (await import(built("build/bench/digits.js"))).predict(row));

export const byLoad = (row) =>
  timed(async () => {
    const file = readBytes(built("build/bench/digits.safetensors"));
    const hebb = await (await import(built("dist/index.js"))).init();
    hebb.load(await file).predict(row);
  });

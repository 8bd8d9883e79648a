// The measurements of rows/browser.js that run in the page.
const [ROWS, COLS, CLASSES] = [10000, 784, 10];

/** Noise whose size falls from column to column, about a centre for each class. */
function makeData() {
  let state = 1;
  const random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32 - 0.5;
  const centres = Float32Array.from({ length: CLASSES * COLS }, random);
  const data = new Float32Array(ROWS * COLS);
  for (let i = 0; i < data.length; i++) data[i] = centres[i % centres.length] + random() * (1 + 40 / (1 + (i % COLS)));
  return [{ data, rows: ROWS, cols: COLS }, Array.from({ length: ROWS }, (_, i) => i % CLASSES)];
}

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

async function prepare({ entry, kind, options }) {
  const hebb = await (await import(entry)).init();
  const [model, data] = [await hebb[kind](options), makeData()];
  await pause(1000); // a new browser is still busy starting
  return (settings) => model.trainAsync(...data, settings);
}

/** The longest wait between the ticks of a timer during the first fit after init. No task was longer. */
export async function longestTask(job) {
  const train = await prepare(job);
  let [last, longest] = [performance.now(), 0];
  const tick = () => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  };
  const timer = setInterval(tick, 1);
  await train();
  tick();
  clearInterval(timer);
  return longest;
}

/** The longest time from when an abort was due to the rejection, over ever later moments of a fit. */
export async function slowestCancel(job) {
  const train = await prepare(job);
  let slowest = 0;
  for (let delay = 1; ; delay *= 2) {
    const due = performance.now() + delay;
    try {
      await train({ signal: AbortSignal.timeout(delay) });
      return slowest;
    } catch (error) {
      if (error.name !== "TimeoutError") throw error;
      slowest = Math.max(slowest, performance.now() - due);
    }
  }
}

async function time(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export async function initHebb({ entry = "/dist/index.js" }) {
  const { init } = await import(entry);
  return time(init);
}

/** Fetches, compiles and starts another module by the same steps. */
export async function initOther({ url }) {
  const [{ compile }, { start }] = await Promise.all([import("/dist/compile.js"), import("/dist/wasi.js")]);
  return time(async () => start(await compile(url)));
}

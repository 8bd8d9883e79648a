// The peers that run in WebAssembly, on one thread. Each takes a job, and returns its least milliseconds.
import { flat } from "../support/samples.js";
import { hebb } from "./hebb.js";
import { best, BUDGET_MS } from "./measure.js";
import { bareGraph, onlyOutput } from "./onnx-graph.js";

/** From Float32Array to Float32Array, as Hebb's time is, but spared the centring and the check for NaN. */
export const tensorFlow = {
  name: "TensorFlow.js, wasm",
  async time({ train, test = train, single, options: { components } }) {
    const tf = await import("@tensorflow/tfjs-core");
    const { setThreadsCount } = await import("@tensorflow/tfjs-backend-wasm");
    setThreadsCount(1);
    tf.enableProdMode();
    await tf.setBackend("wasm");
    const { data, rows, cols } = flat(test.rows);
    const weights = tf.randomUniform([cols, components]);

    // `tidy` would walk every element of a result that it returns, which takes longer than the product.
    function project(values) {
      const input = tf.tensor2d(values, [values.length / cols, cols]);
      const output = tf.matMul(input, weights);
      const answer = output.dataSync();
      input.dispose();
      output.dispose();
      return answer;
    }
    if (!single) return best(() => project(data));
    const views = Array.from({ length: rows }, (_, i) => data.subarray(i * cols, (i + 1) * cols));
    return best(() => views.forEach(project));
  },
};

/** As `best`, for work that returns a promise. */
async function bestAwaited(work) {
  globalThis.gc?.();
  const began = performance.now();
  let least = Infinity;
  for (let runs = 0; performance.now() - began < (runs < 3 ? 10 : 1) * BUDGET_MS; runs++) {
    const start = performance.now();
    await work();
    least = Math.min(least, performance.now() - start);
  }
  return least;
}

/** Returns what `read` takes from the job's model. */
function fromModel({ kind, options, train, supervised }, read) {
  const model = hebb[kind](options);
  model.train(flat(train.rows), supervised ? train.labels : undefined);
  const result = read(model);
  model.dispose();
  return result;
}

async function timeGraph(file, { train, test = train }) {
  const ort = await import("onnxruntime-web");
  ort.env.wasm.numThreads = 1;
  const session = await ort.InferenceSession.create(file);
  const { data, rows, cols } = flat(test.rows);
  const { type } = session.inputMetadata[0];
  const input = new ort.Tensor(type, type === "float64" ? Float64Array.from(data) : data, [rows, cols]);
  const time = await bestAwaited(() => session.run({ input }));
  await session.release();
  return time;
}

/** Runs the part of Hebb's export of the same model that gives the job's answer. It gives a class as its index. */
export const onnxRuntime = {
  name: "ONNX Runtime Web, our export",
  time(job) {
    const file = fromModel(job, (model) => model.export("onnx"));
    return timeGraph(onlyOutput(file, job.call), job);
  },
};

/**
 * The least work that gives a projection or the nearest prototype. It is spared the scaling, the gaps and the limits
 * that an export must handle, and a classifier's map is folded into its prototypes where that is faster.
 */
export const bareOnnxRuntime = {
  name: "ONNX Runtime Web, bare products",
  async time(job) {
    const cols = job.train.rows[0].length;
    if (job.call === "project") return timeGraph(bareGraph([cols, job.options.components], false), job);
    const [count, rank] = fromModel(job, (model) => [model.prototypes.length, model.info().options.rank]);
    const folded = await timeGraph(bareGraph([cols, count], true), job);
    return rank < cols ? Math.min(folded, await timeGraph(bareGraph([cols, rank, count], true), job)) : folded;
  },
};

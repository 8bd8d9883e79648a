// The peers that run in WebAssembly, on one thread. Each takes a job, and returns its least milliseconds.
import { flat } from "../support/samples.js";
import { hebb } from "./hebb.js";
import { best, BUDGET_MS } from "./measure.js";
import { inFloat32, onlyOutput } from "./onnx-graph.js";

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

function exported({ kind, options, train, supervised }) {
  const model = hebb[kind](options);
  model.train(flat(train.rows), supervised ? train.labels : undefined);
  const file = model.export("onnx");
  model.dispose();
  return file;
}

/** Runs the part of Hebb's export of the same model that gives the job's answer. It gives a class as its index. */
async function timeExport(job, adapt) {
  const ort = await import("onnxruntime-web");
  ort.env.wasm.numThreads = 1;
  const session = await ort.InferenceSession.create(adapt(onlyOutput(exported(job), job.call)));
  const { data, rows, cols } = flat((job.test ?? job.train).rows);
  const { type } = session.inputMetadata[0];
  const input = new ort.Tensor(type, type === "float64" ? Float64Array.from(data) : data, [rows, cols]);
  const time = await bestAwaited(() => session.run({ input }));
  await session.release();
  return time;
}

export const onnxRuntime = { name: "ONNX Runtime Web", time: (job) => timeExport(job, (file) => file) };

export const onnxRuntimeInFloat32 = { name: "ONNX Runtime Web, float32", time: (job) => timeExport(job, inFloat32) };

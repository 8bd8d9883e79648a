// Answers each line of standard input, which names an ONNX file and its input, with a line of the model's outputs.
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import * as ort from "onnxruntime-web";

ort.env.wasm.numThreads = 1;

async function run({ path, shape, values }) {
  const session = await ort.InferenceSession.create(readFileSync(path));
  const { type } = session.inputMetadata[0];
  const input = new ort.Tensor(type, values.map(Number), shape);
  const outputs = {};
  for (const [name, { dims, data }] of Object.entries(await session.run({ input }))) {
    outputs[name] = { shape: dims, values: Array.from(data, String) };
  }
  await session.release();
  return { outputs };
}

for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(await run(JSON.parse(line)).catch((error) => ({ error: String(error) }))));
}

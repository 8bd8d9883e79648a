// Makes and trims ONNX graphs, with the protobuf schema that ships in onnxruntime-web.
import { createRequire } from "node:module";

const schema = () =>
  createRequire(import.meta.resolve("onnxruntime-web"))("../lib/onnxjs/ort-schema/protobuf/onnx.js").onnx;

/** Keeps only what one output needs. ONNX Runtime runs every node of a graph, whichever outputs are asked for. */
export function onlyOutput(file, output) {
  const { ModelProto } = schema();
  const model = ModelProto.decode(file);
  const { graph } = model;
  const needed = new Set([output]);
  const isNeeded = (node) => node.output.some((name) => needed.has(name));
  for (const node of graph.node.toReversed()) {
    if (isNeeded(node)) node.input.forEach((name) => needed.add(name));
  }
  graph.node = graph.node.filter(isNeeded);
  graph.initializer = graph.initializer.filter(({ name }) => needed.has(name));
  graph.output = graph.output.filter(({ name }) => name === output);
  return ModelProto.encode(model).finish();
}

/**
 * A chain of float32 products that takes rows through the listed widths, with arbitrary weights. With `nearest`, it
 * then adds a row and finds each row's least entry, which is all that a search for the nearest prototype needs.
 */
export function bareGraph(widths, nearest) {
  const { AttributeProto, ModelProto, TensorProto } = schema();
  const { FLOAT, INT64 } = TensorProto.DataType;
  const node = [];
  const initializer = [];

  function weights(...dims) {
    const name = `weights${initializer.length}`;
    const floatData = Array.from({ length: dims[0] * dims[1] }, (_, i) => Math.sin(i * i));
    initializer.push({ name, dims, dataType: FLOAT, floatData });
    return name;
  }
  const latest = () => node.at(-1)?.output[0] ?? "input";
  function apply(opType, inputs, attribute) {
    node.push({ opType, input: [latest(), ...inputs], output: [`value${node.length}`], attribute });
  }

  widths.slice(1).forEach((width, i) => apply("MatMul", [weights(widths[i], width)]));
  if (nearest) {
    apply("Add", [weights(1, widths.at(-1))]);
    apply("ArgMin", [], [{ name: "axis", type: AttributeProto.AttributeType.INT, i: 1 }]);
  }
  const shape = { dim: [{ dimParam: "batch" }, { dimValue: widths[0] }] };
  const input = [{ name: "input", type: { tensorType: { elemType: FLOAT, shape } } }];
  const output = [{ name: latest(), type: { tensorType: { elemType: nearest ? INT64 : FLOAT } } }];
  const graph = { name: "bare", node, initializer, input, output };
  return ModelProto.encode({ irVersion: 8, opsetImport: [{ version: 18 }], graph }).finish();
}

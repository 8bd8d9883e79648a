// Changes an ONNX export to the peer's advantage, with the protobuf schema that ships in onnxruntime-web.
import { createRequire } from "node:module";

function edit(file, change) {
  const { onnx } = createRequire(import.meta.resolve("onnxruntime-web"))("../lib/onnxjs/ort-schema/protobuf/onnx.js");
  const model = onnx.ModelProto.decode(file);
  change(model.graph, onnx.TensorProto.DataType);
  return onnx.ModelProto.encode(model).finish();
}

/** Keeps only what one output needs. ONNX Runtime runs every node of a graph, whichever outputs are asked for. */
export function onlyOutput(file, output) {
  return edit(file, (graph) => {
    const needed = new Set([output]);
    const isNeeded = (node) => node.output.some((name) => needed.has(name));
    for (const node of graph.node.toReversed()) {
      if (isNeeded(node)) node.input.forEach((name) => needed.add(name));
    }
    graph.node = graph.node.filter(isNeeded);
    graph.initializer = graph.initializer.filter(({ name }) => needed.has(name));
    graph.output = graph.output.filter(({ name }) => name === output);
  });
}

/** Computes in float32, as Hebb does, where the export uses doubles. */
export function inFloat32(file) {
  return edit(file, (graph, { DOUBLE, FLOAT }) => {
    for (const attribute of graph.node.filter(({ opType }) => opType === "Cast").flatMap((node) => node.attribute)) {
      if (Number(attribute.i) === DOUBLE) attribute.i = FLOAT;
    }
    for (const tensor of graph.initializer.filter(({ dataType }) => dataType === DOUBLE)) {
      const doubles = new Float64Array(Uint8Array.from(tensor.rawData).buffer);
      tensor.rawData = new Uint8Array(Float32Array.from(doubles).buffer);
      tensor.dataType = FLOAT;
    }
    for (const { type } of [...graph.input, ...graph.output]) {
      if (type.tensorType.elemType === DOUBLE) type.tensorType.elemType = FLOAT;
    }
  });
}

import type { LVQ } from "hebb";
import type { Remote, WorkerHebb } from "hebb/worker";
import type { Example } from "../examples/example.js";
import type { Stroke } from "../examples/picture.js";
import { rasterise } from "./strokes.js";

export type Classifier = Remote<LVQ>;

/** Rasterising takes longer than learning, so the pixels of each drawing are kept. */
const pixelsByDrawing = new Map<string, number[]>();

function pixelsOf(strokes: Stroke[]): number[] {
  const key = JSON.stringify(strokes);
  const pixels = pixelsByDrawing.get(key) ?? rasterise(strokes);
  pixelsByDrawing.set(key, pixels);
  return pixels;
}

/** Learns by `step`, which unlike `train` accepts a single class. */
export async function learnDrawings(hebb: WorkerHebb, examples: Example<Stroke[]>[]): Promise<Classifier> {
  const model = await hebb.lvq({ scale: "common" }); // pixels share a unit
  await model.step(
    examples.map(({ data }) => pixelsOf(data)),
    examples.map(({ label }) => label),
  );
  return model;
}

import type { Label } from "hebb";
import type { WorkerHebb } from "hebb/worker";
import type { Prediction, ClassSummary } from "./views.js";

/** A classifier that starts empty and learns by `step` alone. */
export interface Classifier {
  learn(pixels: number[], label: string): Promise<void>;
  /** Forgets a label, which is not the only one. */
  remove(label: Label): Promise<void>;
  /** Every known label with its probability, likeliest first. */
  predict(pixels: number[]): Promise<Prediction[]>;
  classes(): Promise<ClassSummary[]>;
  dispose(): Promise<void>;
}

export async function newClassifier(hebb: WorkerHebb): Promise<Classifier> {
  // Pixels share a unit, and a handful of examples is too few to learn which of them matter.
  const model = await hebb.lvq({ relevance: "none", scale: "common" });
  const taught = new Map<Label, number>();
  return {
    async learn(pixels, label) {
      await model.step(pixels, label);
      taught.set(label, (taught.get(label) ?? 0) + 1);
    },
    async remove(label) {
      await model.removeClass(label);
      taught.delete(label);
    },
    async predict(pixels) {
      if (taught.size === 0) return [];
      const [classes, probabilities] = await Promise.all([model.classes, model.probabilities(pixels)]);
      const predictions = classes.map((label, i) => ({ label, probability: probabilities[i] ?? 0 }));
      return predictions.sort((a, b) => b.probability - a.probability);
    },
    async classes() {
      if (taught.size === 0) return [];
      const [classes, prototypes, owners] = await Promise.all([
        model.classes,
        model.prototypes,
        model.prototypeClasses,
      ]);
      return classes.map((label, index) => ({
        label,
        examples: taught.get(label) ?? 0,
        prototypes: prototypes.filter((_, i) => owners[i] === index),
      }));
    },
    dispose: () => model.dispose(),
  };
}

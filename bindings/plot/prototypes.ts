/** What a model's prototypes stand for. */
import { handleOf } from "../handle-of.js";
import type { Model } from "../model.js";
import type { Label } from "../types.js";

/** How many columns the title of a prototype gives. */
const MOST_IN_TITLE = 6;

/** The prototypes as rows that the model takes, with words in the categorical columns. */
export function prototypesOf(model: Model): number[][] {
  return (model as Model & { prototypes: number[][] }).prototypes;
}

/** The class, the target or the number of each prototype. */
export function labelPrototypes(model: Model): Label[] {
  const { classes, predicts } = model.info();
  switch (predicts) {
    case "class":
      return (model.property("prototypeClasses") as number[]).map((code) => classes?.[code] as Label);
    case "number":
      return model.property("prototypeTargets") as number[];
    default:
      return [...model.property("prototypes").keys()];
  }
}

/** For each prototype, its answer and its values in the most relevant columns, such as "yes: sex = female, age = 29". */
export function describePrototypes(model: Model): string[] {
  const handle = handleOf(model);
  return handle.callJSON((id) => handle.engine.exports.captions(id, MOST_IN_TITLE)) as string[];
}

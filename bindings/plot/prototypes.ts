/** Puts a classifier's prototypes in words. */
import type { Handle } from "../handle.js";
import type { Model } from "../model.js";

/** For each prototype, its class and its values in the `most` relevant columns, such as "yes: sex = female, age = 29". */
export function describePrototypes(model: Model, most: number): string[] {
  const { handle } = model as unknown as { handle: Handle };
  return handle.describe((id) => handle.engine.exports.captions(id, most)) as string[];
}

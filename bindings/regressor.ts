import { RegressorOperations } from "./operations-families.js";

/** Predicts a number by a vote of prototypes, under a learned distance. */
export class Regressor extends RegressorOperations<"regressor"> {
  readonly kind = "regressor";

  /** One prototype a row. A categorical column has a word or null instead of a number: read it as a `Cell`. */
  get prototypes(): number[][] {
    return this.handle.inWords(this.property("prototypes")) as number[][];
  }

  /** The model's answer at each prototype. */
  get prototypeTargets(): number[] {
    return this.property("prototypeTargets") as number[];
  }

  /** How much each column counts in the answer. */
  get relevances(): number[] {
    return this.property("relevances") as number[];
  }

  /** The same by the columns' names, or by their numbers from 1. */
  get relevancesByColumn(): Record<string, number> {
    const { columns } = this.info();
    return Object.fromEntries(this.relevances.map((share, j) => [columns?.[j] ?? j + 1, share]));
  }
}

import { Model } from "./model.js";
import type { Fields, Input, Label, Output, Predictions } from "./types.js";

/** A classifier that learns prototypes, and a distance to compare rows with them. */
export class LVQ extends Model<"lvq"> {
  readonly kind = "lvq";
  protected override readonly supervised = true;

  predict<X extends Input>(rows: X, fields?: Fields): Predictions<X> {
    return this.answerValues(this.exports.predict, rows, fields, this.labels) as Predictions<X>;
  }

  /** The probability of each class, in the order of `classes`. */
  probabilities<X extends Input>(rows: X, fields?: Fields): Output<X> {
    return this.answerRows(this.exports.probabilities, rows, fields) as Output<X>;
  }

  get classes(): Label[] {
    return this.info().classes ?? [];
  }

  /** One prototype a row. */
  get prototypes(): number[][] {
    return this.property("prototypes") as number[][];
  }

  /** The class of each prototype, as an index into `classes`. */
  get prototypeClasses(): number[] {
    return this.property("prototypeClasses") as number[];
  }

  /** How much each column counts in the distance. */
  get relevances(): number[] {
    return this.property("relevances") as number[];
  }

  /** The learned map under which distances are measured. */
  get omega(): number[][] {
    return this.property("omega") as number[][];
  }
}

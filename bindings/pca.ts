import { Model } from "./model.js";
import type { Fields, Input, Output, Scores } from "./types.js";

/** Principal components. */
export class PCA extends Model<"pca"> {
  readonly kind = "pca";

  /** Maps projected rows back to the space of the data. */
  reconstruct<Y extends Input>(projected: Y): Output<Y> {
    return this.answerRows(this.exports.reconstruct, projected) as Output<Y>;
  }

  /** The reconstruction error of each row, to flag anomalies. */
  score<X extends Input>(rows: X, fields?: Fields): Scores<X> {
    return this.answerValues(this.exports.score, rows, fields) as Scores<X>;
  }

  /** One component a row. */
  get components(): number[][] {
    return this.property("components") as number[][];
  }

  get mean(): number[] {
    return this.property("mean") as number[];
  }

  /** The variance along each component, with n − 1 as the divisor. */
  get explainedVariance(): number[] {
    return this.property("explainedVariance") as number[];
  }

  get explainedVarianceRatio(): number[] {
    return this.property("explainedVarianceRatio") as number[];
  }
}

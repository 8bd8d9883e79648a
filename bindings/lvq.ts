import { Model } from "./model.js";
import type { Each, Fields, Input, Label, Metric, Output, Predictions } from "./types.js";

/** A prototype near a row. */
export interface Contender {
  /** Its row in `prototypes`. */
  prototype: number;
  label: Label;
  distance: number;
}

/** Why a row gets its class. */
export interface Explanation {
  /** The nearest prototype. */
  winner: Contender;
  /** The nearest of another class, if there is one. */
  rival: Contender | null;
  /** 0 on the border between the two, and 1 at the winner. */
  margin: number;
  /** Each column's share of the margin. They sum to 1, and a negative one speaks for the rival. */
  shares: number[];
}

/** A classifier that learns prototypes, and a distance to compare rows with them. */
export class LVQ extends Model<"lvq"> {
  protected static override readonly supervised = true;

  readonly kind = "lvq";

  predict<X extends Input>(rows: X, fields?: Fields): Predictions<X> {
    return this.handle.answerValues(this.exports.predict, rows, fields, this.handle.names.classes) as Predictions<X>;
  }

  /** The probability of each class, in the order of `classes`. */
  probabilities<X extends Input>(rows: X, fields?: Fields): Output<X> {
    return this.handle.answerRows(this.exports.probabilities, rows, fields) as Output<X>;
  }

  /** The winning and the rival prototype of a row, and each column's share of the margin between them. */
  explain<X extends Input>(rows: X, fields?: Fields): Each<X, Explanation> {
    const labels = this.handle.names.classes;
    const contender = ([prototype = -1, code = -1, distance = 0]: number[]): Contender | null =>
      prototype < 0 ? null : { prototype, label: labels[code] as Label, distance };
    return this.handle.answerItems(this.exports.explain, rows, fields, (row) => ({
      winner: contender(row),
      rival: contender(row.slice(3, 6)),
      margin: row[6],
      shares: row.slice(7),
    })) as Each<X, Explanation>;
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

  /** The same by the columns' names, or by their numbers from 1. */
  get relevancesByColumn(): Record<string, number> {
    const { columns } = this.info();
    return Object.fromEntries(this.relevances.map((share, j) => [columns?.[j] ?? j + 1, share]));
  }

  /** The learned map under which distances are measured: a matrix, or its diagonal. */
  get omega(): number[][] | number[] {
    return this.property("omega");
  }

  /** For matrix samples, the maps that multiply a difference from the left and from the right. */
  get left(): number[][] {
    return this.property("left") as number[][];
  }

  get right(): number[][] {
    return this.property("right") as number[][];
  }

  /** The learned distance, as a projection's `metric` option. The model itself serves there too. */
  get metric(): Metric {
    return this.handle.describe(this.exports.metric) as Metric;
  }
}

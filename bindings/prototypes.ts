/** The models that learn prototypes. */
import type { Handle } from "./handle.js";
import { ClassifierOperations, QuantizerOperations, RegressorOperations } from "./operations-families.js";
import type { Label, Metric } from "./types.js";

function byColumn(shares: number[], { layout }: Handle): Record<string, number> {
  return Object.fromEntries(shares.map((share, j) => [layout?.columns?.[j] ?? j + 1, share]));
}

/** A classifier that learns prototypes, and a distance to compare rows with them. */
export class LVQ extends ClassifierOperations<"lvq"> {
  readonly kind = "lvq";

  get classes(): Label[] {
    return this.info().classes ?? [];
  }

  /** Forgets a class. */
  removeClass(label: Label | boolean): void {
    this.handle.editClasses(this.exports.removeClass, [label]);
  }

  /** Gives a class another label. If another class has that label, the two become one. */
  renameClass(from: Label | boolean, to: Label | boolean): void {
    this.handle.editClasses(this.exports.renameClass, [from, to]);
  }

  /** One prototype a row. A categorical column has a word or null instead of a number: read it as a `Cell`. */
  get prototypes(): number[][] {
    return this.handle.inWords(this.property("prototypes")) as number[][];
  }

  /** The class of each prototype, as an index into `classes`. */
  get prototypeClasses(): number[] {
    return this.property("prototypeClasses") as number[];
  }

  /** How much each column, or each channel of a signal, counts in the distance. */
  get relevances(): number[] {
    return this.property("relevances") as number[];
  }

  /** The same by the columns' names, or by their numbers from 1. */
  get relevancesByColumn(): Record<string, number> {
    return byColumn(this.relevances, this.handle);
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
    return this.handle.callJSON(this.exports.metric) as Metric;
  }
}

/** Prototypes that are learned without labels, as clusters or as a picture of normal data. */
export class VQ extends QuantizerOperations<"vq"> {
  readonly kind = "vq";

  /** One prototype a row. A categorical column has a word or null instead of a number: read it as a `Cell`. */
  get prototypes(): number[][] {
    return this.handle.inWords(this.property("prototypes")) as number[][];
  }

  /** The number of rows that each prototype stands for. */
  get counts(): number[] {
    return this.property("counts") as number[];
  }
}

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

  /** How much each column, or each channel of a signal, counts in the answer. */
  get relevances(): number[] {
    return this.property("relevances") as number[];
  }

  /** The same by the columns' names, or by their numbers from 1. */
  get relevancesByColumn(): Record<string, number> {
    return byColumn(this.relevances, this.handle);
  }
}

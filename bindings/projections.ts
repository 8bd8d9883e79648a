import { ProjectionOperations } from "./operations-families.js";
import type { Kind } from "./options.js";

/** What the models that learn directions have in common. */
export abstract class Projection<K extends Kind> extends ProjectionOperations<K> {
  /** One component a row. */
  get components(): number[][] {
    return this.property("components") as number[][];
  }
}

/** Directions in the order of their variance. */
export abstract class Ranked<K extends Kind> extends Projection<K> {
  /** The variance along each component, with n − 1 as the divisor. */
  get explainedVariance(): number[] {
    return this.property("explainedVariance") as number[];
  }

  get explainedVarianceRatio(): number[] {
    return this.property("explainedVarianceRatio") as number[];
  }
}

/** Principal components. */
export class PCA extends Ranked<"pca"> {
  readonly kind = "pca";
}

/** Minor components: the directions of least variance, the very least first. */
export class MCA extends Ranked<"mca"> {
  readonly kind = "mca";
}

/** Independent components. */
export class ICA extends Projection<"ica"> {
  readonly kind = "ica";

  /** Columns × components: each column is what one source adds to a row. */
  get mixing(): number[][] {
    return this.property("mixing") as number[][];
  }

  /** Components × columns: takes a centred row to its sources. */
  get unmixing(): number[][] {
    return this.property("unmixing") as number[][];
  }
}

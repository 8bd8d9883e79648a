import { QuantizerOperations } from "./operations-families.js";

/** Prototypes that are learned without labels, as clusters or as a picture of normal data. */
export class VQ extends QuantizerOperations<"vq"> {
  readonly kind = "vq";

  /** One prototype a row. A categorical column has a word or null instead of a number: read it as a `Cell`. */
  get prototypes(): number[][] {
    return this.handle.inWords(this.property("prototypes")) as number[][];
  }
}

import { FLOAT64, PIECE_BYTES, TABLE } from "../abi.js";
import { SLICE_MS } from "../fit.js";
import type { Source } from "../source.js";
import type { Floats } from "../types.js";

/** The rows of a fit, copied in slices into one buffer that then moves to the worker. A message would copy in one task. */
export class TransferBuffer {
  readonly data: Floats;
  private copied = 0;

  constructor(private readonly source: Source) {
    this.data = new (source.flags & FLOAT64 ? Float64Array : Float32Array)(source.rows * source.cols);
  }

  /** Copies for one slice of time, and reports whether all the rows are in. */
  fill(): boolean {
    const { rows, cols, copy } = this.source;
    const pieceRows = Math.ceil(PIECE_BYTES / (8 * cols));
    const deadline = performance.now() + SLICE_MS;
    while (this.copied < rows && performance.now() < deadline) {
      const to = Math.min(this.copied + pieceRows, rows);
      copy(this.data, this.copied * cols, this.copied, to);
      this.copied = to;
    }
    return this.copied === rows;
  }

  /** The rows in a form that means to a model what the original did. */
  get matrix(): object {
    const { rows, cols, columns, labels, flags } = this.source;
    return { data: this.data, rows, cols, columns, labels, notes: flags & TABLE ? [] : null };
  }
}

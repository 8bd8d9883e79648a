import { FLOAT64, PIECE_BYTES, TABLE } from "../abi.js";
import { SLICE_MS } from "../fit.js";
import type { Source } from "../source.js";
import type { Floats } from "../types.js";

/** The rows of a fit, copied in slices into one buffer that then moves to the worker. A message would copy in one task. */
export class TransferBuffer {
  data: Floats = new Float32Array(0);
  private copied = 0;

  constructor(private readonly source: Source) {}

  /** Works for one slice of time, and reports whether all the rows are in. */
  fill(): boolean {
    const deadline = performance.now() + SLICE_MS;
    while (this.copied < this.source.rows && performance.now() < deadline) this.advance();
    return this.copied === this.source.rows;
  }

  /** The rows in a form that means to a model what the original did. */
  get matrix(): object {
    const { rows, cols, columns, labels, flags, declared, notes = [] } = this.source;
    return { data: this.data, rows, cols, columns, labels, declared, notes: flags & TABLE ? notes : null };
  }

  private advance(): void {
    const { source, copied } = this;
    if (source.prepare?.() === false) return;
    const { rows, cols, flags } = source;
    if (copied === 0) this.data = new (flags & FLOAT64 ? Float64Array : Float32Array)(rows * cols);
    const to = Math.min(copied + Math.ceil(PIECE_BYTES / (8 * cols)), rows);
    this.copied = source.copy(this.data, copied * cols, copied, to) ? to : 0;
  }
}

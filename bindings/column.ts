/** Moves the cells of a column into numbers, words or dates. What they mean is for the module to judge. */
import { toJSON } from "./engine.js";
import { HebbError } from "./errors.js";
import type { Cells } from "./records.js";

type Kind = "empty" | "number" | "date" | "word";

/** A function counts as empty, since it is what an object inherits under a name such as "constructor". */
export function kindOf(cell: unknown): Kind {
  if (typeof cell === "string" || typeof cell === "boolean") return "word";
  if (typeof cell === "number") return Number.isNaN(cell) ? "empty" : "number";
  if (typeof cell === "bigint") return "number";
  if (cell === null || cell === undefined || typeof cell === "function") return "empty";
  if (cell instanceof Date) return Number.isNaN(cell.getTime()) ? "empty" : "date";
  return "word";
}

export class Column {
  /** Numbers, milliseconds or indices into `words`. NaN is an empty cell. */
  readonly values: Float64Array;
  /** What all the cells so far have been. A column of several kinds is one of words. */
  kind: Kind = "empty";
  readonly #codes = new Map<string, number>();
  #filled = 0;

  constructor(
    private readonly name: string,
    private readonly cells: Cells,
    rows: number,
  ) {
    this.values = new Float64Array(rows);
  }

  get words(): string[] | null {
    return this.kind === "word" ? [...this.#codes.keys()] : null;
  }

  /** Reads on, up to row `to`. */
  fill(to: number): void {
    const { values, cells } = this;
    for (let i = this.#filled; i < to; i++) {
      const cell = cells(i);
      const kind = kindOf(cell);
      if (this.kind === "empty") this.kind = kind;
      if (kind === "empty") values[i] = NaN;
      else if (this.kind === "word") values[i] = this.#code(typeof cell === "string" ? cell : this.#spell(cell, i));
      else if (kind === this.kind) values[i] = Number(cell);
      else {
        // The earlier cells are read again, as words.
        this.kind = "word";
        i = -1;
      }
    }
    this.#filled = to;
  }

  #code(word: string): number {
    let code = this.#codes.get(word);
    if (code === undefined) {
      code = this.#codes.size;
      this.#codes.set(word, code);
    }
    return code;
  }

  /** Spells a cell as a file would hold it: a date in ISO form, and a nested value as JSON. */
  #spell(cell: unknown, row: number): string {
    if (typeof cell === "number" || typeof cell === "boolean" || typeof cell === "bigint") return String(cell);
    try {
      return cell instanceof Date ? cell.toISOString() : toJSON(cell);
    } catch (cause) {
      const place = `row ${row + 1}, column ${JSON.stringify(this.name)}`;
      throw new HebbError("input", `${place} cannot be read as text: name it in ignore`, { cause });
    }
  }
}

import { FLOAT64, PIECE_BYTES, TABLE } from "./abi.js";
import { Column, kindOf } from "./column.js";
import { HebbError } from "./errors.js";
import { plainLabel } from "./labels.js";
import type { Cells, QuickCopy, Records } from "./records.js";
import type { Declared, Form, Source } from "./source.js";
import type { Fields, Floats } from "./types.js";

const isPlain = (cell: unknown): boolean => ["number", "empty"].includes(kindOf(cell));

/**
 * Records as a source. While they hold plain numbers, they are copied straight into the module. The module must
 * know all the words and columns before the first row, so anything else has them read whole into columns first.
 */
export class RecordSource implements Source {
  form: Form = "plain";
  single = false;
  readonly flags = FLOAT64 | TABLE;
  readonly rows: number;
  readonly declared: Declared = {};
  labels: unknown = null;
  columns: string[] | null;

  readonly #records: Records;
  readonly #fields: Fields;
  readonly #names: string[];
  readonly #cells: Cells[];
  /** The names met so far, if every field is wanted. */
  readonly #seen: Set<string> | null;
  readonly #quickCopy: QuickCopy | undefined;
  /** Null while the cells are copied straight. */
  #read: Column[] | null = null;
  #rowsRead = 0;

  /** Without `wanted`, it takes every field but the label. */
  constructor(records: Records, fields: Fields, wanted?: readonly string[]) {
    const { rows, names } = records;
    const { label } = fields;
    if (label !== undefined) {
      if (!records.has(label)) {
        throw new HebbError("label", `the rows have no column ${JSON.stringify(label)} to take the label from`);
      }
      const cells = records.column(label);
      const labels = new Array<unknown>(rows);
      for (let i = 0; i < rows; i++) labels[i] = plainLabel(cells(i));
      this.labels = labels;
    }
    this.rows = rows;
    this.#records = records;
    this.#fields = fields;
    this.#names = wanted ? [...wanted] : names.filter((name) => name !== label);
    this.columns = this.#names;
    this.#seen = wanted ? null : new Set(names);
    this.#cells = this.#names.map((name) => this.#cellsOf(name));
    this.#quickCopy = records.quickCopy?.(this.#names);
    if (rows > 0 && !this.#cells.every((cells) => isPlain(cells(0)))) this.#read = [];
  }

  get cols(): number {
    return this.#names.length;
  }

  prepare(): boolean {
    const read = this.#read;
    const { rows } = this;
    if (!read || this.#rowsRead === rows) return true;
    const to = Math.min(rows, this.#rowsRead + Math.ceil(PIECE_BYTES / (8 * this.cols + 8)));
    while (this.#rowsRead < to) this.#addNames(this.#rowsRead++);
    this.#names.forEach((name, j) => {
      (read[j] ??= new Column(name, this.#cellsOf(name), rows)).fill(to);
    });
    if (to < rows) return false;
    const words = read.map((column) => column.words);
    const dates = [...read.keys()].filter((j) => read[j]?.kind === "date");
    if (words.some(Boolean)) this.declared.words = words;
    if (dates.length > 0) this.declared.dates = dates;
    return true;
  }

  copy(target: Floats, at: number, from: number, to: number): boolean {
    const { cols } = this;
    if (this.#read) {
      for (const { values } of this.#read) {
        for (let i = from, k = at++; i < to; i++, k += cols) target[k] = values[i] as number;
      }
      return true;
    }
    const quickCopy = this.#quickCopy;
    for (let i = from; i < to; i++, at += cols) {
      if (quickCopy?.(i, target, at) || this.#copyRow(i, target, at)) continue;
      this.#read = [];
      return false;
    }
    return true;
  }

  #copyRow(row: number, target: Floats, at: number): boolean {
    for (const cells of this.#cells) {
      const cell = cells(row) ?? NaN;
      if (typeof cell !== "number" && typeof cell !== "bigint") return false;
      target[at++] = Number(cell);
    }
    this.#addNames(row);
    return this.cols === this.#cells.length;
  }

  /** The module passes over an ignored column, so its cells are not worth reading. */
  #cellsOf(name: string): Cells {
    return this.#fields.ignore?.includes(name) ? () => null : this.#records.column(name);
  }

  /** Adds the fields that this row is the first to have. */
  #addNames(row: number): void {
    const seen = this.#seen;
    const names = seen && this.#records.otherNames?.(row);
    if (!names) return;
    for (const name of names) {
      if (!seen.has(name) && name !== this.#fields.label) this.#names.push(name);
      seen.add(name);
    }
  }
}

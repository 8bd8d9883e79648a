/** A flat matrix, or a table from `readTable`, as a source. */
import { FLOAT64, TABLE } from "./abi.js";
import { describe, HebbError, notNumber } from "./errors.js";
import { namesOfColumns, withCategories } from "./row-source.js";
import type { Declared, Source } from "./source.js";
import type { Fields, Table, TextColumns } from "./types.js";
import { isNumeric, type Item } from "./values.js";

function dimension(matrix: Item, name: "rows" | "cols"): number {
  const value = matrix[name];
  if (typeof value === "number" && Number.isInteger(value) && value >= 0 && value < 2 ** 31) return value;
  throw new HebbError("shape", `${name} in { data, rows, cols } must be a count, not ${describe(value)}`);
}

/** A table may come with a declaration: `readTable` gives its selection, and a page gives a worker its words too. */
type MatrixInput = Item & Partial<Pick<Table, "columns" | "text" | "notes">> & { declared?: Declared };

export function fromMatrix(matrix: MatrixInput, data: ArrayLike<unknown>, fields: Fields, mixed: boolean): Source {
  const rows = dimension(matrix, "rows");
  const cols = dimension(matrix, "cols");
  if (data.length !== rows * cols) {
    throw new HebbError("shape", `the data has ${data.length} values, which is not ${rows} rows of ${cols}`);
  }
  // A table is known by its notes, which survive a copy or a trip to a worker.
  const notes = Array.isArray(matrix.notes) ? matrix.notes : undefined;
  const source: Source = {
    form: "flat",
    single: false,
    rows,
    cols,
    flags: (data instanceof Float32Array ? 0 : FLOAT64) | (notes || mixed ? TABLE : 0),
    columns: namesOfColumns(fields, rows) ?? matrix.columns ?? null,
    labels: matrix.labels,
    declared: { ...matrix.declared },
    notes,
    copy(target, at, from, to) {
      if (isNumeric(data)) {
        target.set(data.subarray(from * cols, to * cols), at);
        return true;
      }
      for (let k = from * cols; k < to * cols; k++) {
        const value = data[k];
        if (typeof value !== "number") throw notNumber(value, Math.floor(k / cols), k % cols);
        target[at++] = value;
      }
      return true;
    },
  };
  if (matrix.text) return withText(source, data, matrix.text);
  return mixed && Array.isArray(data) ? withCategories(source, (i, j) => data[i * cols + j]) : source;
}

/** Puts a table's text columns back among its numeric ones, in the order of the file. */
function withText(source: Source, data: unknown, text: TextColumns): Source {
  const { positions, codes } = text;
  const numbers = text.data;
  if (data !== numbers || codes.length !== source.rows * positions.length) {
    const advice = "set text: null to use the numbers alone, or pass the rows as objects";
    throw new HebbError("shape", `the table's text columns belong to the data that readTable gave: ${advice}`);
  }
  const cols = source.cols + positions.length;
  const interleave = <T>(ofNumbers: readonly T[], ofText: readonly T[]): T[] => {
    const all = [...ofNumbers];
    positions.forEach((position, k) => all.splice(position, 0, ofText[k] as T));
    return all;
  };
  const places = [...Array(cols).keys()].filter((j) => !positions.includes(j));
  return {
    ...source,
    cols,
    columns: text.columns ? interleave(source.columns ?? [], text.columns) : null,
    declared: {
      ...source.declared,
      words: interleave<string[] | null>(
        places.map(() => null),
        text.words,
      ),
    },
    copy(target, at, from, to) {
      for (let i = from; i < to; i++, at += cols) {
        let k = i * places.length;
        for (const place of places) target[at + place] = numbers[k++] as number;
        k = i * positions.length;
        for (const position of positions) {
          const code = codes[k++] as number;
          target[at + position] = code < 0 ? NaN : code;
        }
      }
      return true;
    },
  };
}

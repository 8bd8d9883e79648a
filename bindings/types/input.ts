/** The forms in which rows and matrices go in. */

export type Floats = Float32Array | Float64Array;
export type TypedArray =
  Floats | Int8Array | Uint8Array | Uint8ClampedArray | Int16Array | Uint16Array | Int32Array | Uint32Array;

/** One sample. */
export type Row = readonly number[] | TypedArray;

/** A value in a table: a number, the word of a category, or null for an empty cell. */
export type Cell = number | string | null;

/** One sample for a model with categories. */
export type MixedRow = readonly (Cell | boolean)[];

/** `rows` × `cols` numbers, row after row. */
export interface Matrix<Data extends Row = Floats> {
  data: Data;
  rows: number;
  cols: number;
}

/** The name of a class. It comes back as it went in. */
export type Label = string | number;

/** One label or target a row or, for a single row, its label. A boolean stands for its word, and a table's rows may have none. */
export type Labels = Iterable<Label | boolean | bigint | null | undefined> | Label | boolean | bigint;

/** A column's name, or its number from 1. */
export type Column = string | number;

/** Something that was left out, assumed or found in the data. It prints as its text. */
export interface Note {
  /** What kind of thing it is, such as "id" or "leak". */
  code: string;
  /** The column's name, or its number from 1, if the note is about one column. */
  column?: string;
  text: string;
  toString: () => string;
}

/** The columns of a table that are not all numbers. */
export interface TextColumns {
  /** Their places, from 0, among the numeric and text columns together. */
  positions: number[];
  columns: string[] | null;
  /** The distinct cells of each. */
  words: string[][];
  /** Their cells, row after row: an index into the column's words, or −1 for an empty cell. */
  codes: Int32Array;
  /** The table's `data`. The text is refused beside any other, since their rows might not agree. */
  data: Float64Array;
}

/** What `readTable` returns. `data` and `columns` cover the numeric columns, and NaN is an empty cell. */
export interface Table<L = Label> extends Matrix<Float64Array> {
  columns: string[] | null;
  /** Under the option `allRows`, a row without a label has null. */
  labels: L[] | null;
  /** What the reader left out or assumed. */
  notes: Note[];
  /** The columns that are not in `data` because they hold text. Without a header they go by number. */
  textColumns: Column[];
  text: TextColumns | null;
  /** The cells of each column in the option `copy`. */
  copies?: string[][];
}

/** What `surveyTable` returns. */
export interface TableSurvey {
  /** All the columns of the file, in its order. */
  columns: Column[];
  /** The label that was named or guessed. */
  label: Column | null;
  /** Whether the labels are numbers to predict, and not classes. */
  targets: boolean;
}

/** What Hebb uses of an Apache Arrow table. */
export interface ArrowTable {
  numRows: number;
  schema: { fields: readonly { name: string }[] };
  getChild: (name: never) => { get: (row: number) => unknown } | null;
}

/** What Hebb uses of an Arquero table. */
export interface ArqueroTable {
  numRows: () => number;
  columnNames: () => string[];
  array: (name: string) => ArrayLike<unknown>;
}

export type DataFrame = ArrowTable | ArqueroTable;

/** A recording with a row of samples for each channel. */
export type Recording = readonly Row[];

/** Many rows: nested arrays, a flat matrix, a table or an array of objects. */
export type Batch = readonly Row[] | readonly Recording[] | Matrix<Row> | DataFrame | readonly object[];

/** A batch, or one row as an array or an object. */
export type Input = Row | Batch | object;

/** Which fields of objects, or columns of an Arrow or Arquero table, to use. For other input, `columns` names the columns. */
export interface Fields {
  label?: string;
  columns?: readonly string[];
  /** Columns to leave out. */
  ignore?: readonly Column[];
  /** Columns to use although they look like ids, times or free text. */
  keep?: readonly Column[];
  /** Columns to use as categories, also where they hold numbers or the model is a projection. */
  categorical?: readonly Column[];
  /** The name of a column, or one value a row: the recording or the subject that each row of a signal belongs to. */
  groups?: string | Iterable<Label | boolean | bigint | Date>;
}

/** A matrix as an option. One row stands for a matrix of one row or, in a metric, for a diagonal. */
export type Rows = Row | readonly Row[];

/** The matrices of a quadratic norm. A bare matrix is `M`, and a trained lvq stands for its own. */
export type Metric = Rows | { M: Rows } | { Q: Rows; R: Rows } | { omega: Rows } | { readonly metric: Metric };

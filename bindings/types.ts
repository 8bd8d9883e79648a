/** The forms in which rows go in and answers come out. */
import type { Operation } from "./operations-promised.js";
import type { Kind, OptionsOf } from "./options.js";

export type Floats = Float32Array | Float64Array;
export type TypedArray =
  Floats | Int8Array | Uint8Array | Uint8ClampedArray | Int16Array | Uint16Array | Int32Array | Uint32Array;

/** One sample. */
export type Row = readonly number[] | TypedArray;

/** `rows` × `cols` numbers, row after row. */
export interface Matrix<Data extends Row = Floats> {
  data: Data;
  rows: number;
  cols: number;
}

/** The name of a class. It comes back as it went in. */
export type Label = string | number;

/** One label a row or, for a single row, its label. */
export type Labels = readonly Label[] | TypedArray | Label;

/** A column's name, or its number from 1. */
export type Column = string | number;

/** What `readTable` returns. NaN in `data` is an empty cell. */
export interface Table extends Matrix<Float64Array> {
  columns: string[] | null;
  labels: Label[] | null;
  /** What the reader left out or assumed, in plain words. */
  notes: string[];
  /** The columns that were left out for holding text. Without a header they go by number. */
  textColumns: Column[];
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

/** Many rows: nested arrays, a flat matrix, a table or an array of objects. */
export type Batch = readonly Row[] | Matrix<Row> | DataFrame | readonly object[];

/** A batch, or one row as an array or an object. */
export type Input = Row | Batch | object;

/** Which fields of objects, or columns of an Arrow or Arquero table, to use. For other input, `columns` names the columns. */
export interface Fields {
  label?: string;
  columns?: readonly string[];
}

type FloatsFor<Data> = Data extends Float32Array ? Float32Array : Float64Array;
type RowFor<X> = X extends TypedArray ? FloatsFor<X> : number[];

/** `One` for a single row, `Many` for an array of rows and `Flat` for a matrix. */
type ByForm<X, One, Many, Flat> = X extends Row
  ? One
  : X extends readonly unknown[] | DataFrame
    ? Many
    : X extends Matrix<Row>
      ? Flat
      : One;
type MatrixFor<X> = Matrix<FloatsFor<X extends Matrix<infer Data> ? Data : never>>;

/** A row of numbers for each row of `X`, in the form of `X`. */
export type Output<X> = ByForm<X, RowFor<X>, RowFor<X extends readonly (infer R)[] ? R : never>[], MatrixFor<X>>;

/** A number for each row of `X`. */
export type Scores<X> = ByForm<X, number, number[], MatrixFor<X>>;

/** One item for each row of `X`. */
export type Each<X, Item> = ByForm<X, Item, Item[], Item[]>;

/** A label for each row of `X`; null for a rejected row. */
export type Predictions<X> = Each<X, Label | null>;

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

/** An explanation for each row of `X`. */
export type Explanations<X> = Each<X, Explanation>;

/** What a model says of itself. */
export interface Info<K extends Kind = Kind> {
  kind: K;
  /** The operations that this model offers, or will once it is trained. Options such as `kernel` rule some out. */
  operations: Operation[];
  /** Whether it learns from labels. */
  supervised: boolean;
  trained: boolean;
  /** The width of a row. */
  cols: number;
  /** How many rows it has learned from. */
  rows: number;
  columns: string[] | null;
  classes: Label[] | null;
  options: OptionsOf[K];
  /** The names that `property` takes. */
  properties: string[];
}

export interface TrainResult {
  status: "converged" | "budget";
  steps: number;
  cost: number;
  /** What was left out of objects or of an Arrow or Arquero table, or assumed of them, if anything. */
  notes?: string[];
}

export interface Progress {
  steps: number;
  cost: number;
  /** The share of the work that is done, from 0 to 1. */
  fraction: number;
}

export interface TrainState<M> extends Progress {
  /** A snapshot, valid until the next state. In the last state it is the finished model itself. */
  model: M;
}

export interface AsyncOptions {
  /** Stops the fit. The promise rejects with the signal's reason, and the model is as it was. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

export interface EvaluateOptions extends Fields {
  /** From 2 to the number of rows, or of groups. The default is 5. */
  folds?: number;
  /** The name of a column, or one value a row. The rows of a group share a fold, and the column is not learned from. */
  groups?: string | readonly Label[] | TypedArray;
}

/** A count of rows by their answers. A rejected row is not right. */
export interface Tally {
  accuracy: number;
  rows: number;
  right: number;
  rejected: number;
}

/** The result of `evaluate`. It measures all rows together, each by the fit that left it out. */
export interface Evaluation extends Tally {
  /** The sample standard deviation of the folds' accuracies. */
  spread: number;
  /** The mean recall of the classes. */
  balancedAccuracy: number;
  /** The mean precision of the classes. */
  precision: number;
  /** The mean area under the ROC curve of each class against the rest. */
  auc: number;
  logLoss: number;
  folds: Tally[];
  /** In the order of `byClass` and `confusion`. */
  classes: Label[];
  /** A class's `accuracy` is its recall. */
  byClass: (Tally & { precision: number; auc: number })[];
  /** Counts by true class, then by predicted class, without the rejected rows. */
  confusion: number[][];
  /** What was left out of objects, and which classes the folds could not test well. */
  notes: string[];
}

/** A matrix as an option. One row stands for a matrix of one row or, in a metric, for a diagonal. */
export type Rows = Row | readonly Row[];

/** The matrices of a quadratic norm. A bare matrix is `M`, and a trained lvq stands for its own. */
export type Metric = Rows | { M: Rows } | { Q: Rows; R: Rows } | { omega: Rows } | { readonly metric: Metric };

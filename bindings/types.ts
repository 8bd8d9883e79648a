/** The forms in which rows go in and answers come out. */
import type { Operation } from "./operations-promised.js";
import type { Kind, OptionsOf } from "./options.js";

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

type FloatsFor<Data> = Data extends Float32Array ? Float32Array : Float64Array;
type RowFor<X> = X extends TypedArray ? FloatsFor<X> : number[];

/** `One` for a single row, `Many` for an array of rows and `Flat` for a matrix. */
type ByForm<X, One, Many, Flat> = X extends Row | MixedRow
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

/** Yes or no for each row of `X`. */
export type Booleans<X> = Each<X, boolean>;

/** For each row of `X`, a classifier's label or null for a rejected row, a cluster's index, or a regressor's number. */
export type Predictions<X, K extends Kind = "lvq"> = Each<X, K extends "lvq" ? Label | null : number>;

type WithNulls<Answer> = Answer extends readonly (infer Item)[] ? (Item | null)[] : Answer;

/** The answer for `X` from a model with windows: null before the first whole one, or NaN in a flat matrix. */
export type Windowed<X, Answer> = ByForm<X, Answer | null, WithNulls<Answer>, WithNulls<Answer>>;

/** A prototype near a row. */
export interface Contender {
  /** Its row in `prototypes`. */
  prototype: number;
  /** Its class or, without classes, its row again. */
  label: Label;
  distance: number;
}

/** What one column adds to an answer. */
export interface Reason {
  column: Column;
  /** The row's value in that column. */
  value: Cell;
  share: number;
  /** The column and the value in words, such as "sex = female". */
  text: string;
}

/** Why a row gets its class or, from a model without classes, what makes it unusual. */
export interface Explanation<K extends Kind = "lvq"> {
  /** The nearest prototype. A projection has none. */
  winner: K extends "lvq" | "vq" ? Contender : null;
  /** The nearest of another class, if there is one. */
  rival: Contender | null;
  /** 0 on the border between the two, and 1 at the winner. */
  margin: number;
  /** Each column's share of the margin or of the score. They sum to 1, and a negative one speaks for the rival. */
  shares: number[];
  /** The ten columns with the largest shares, for or against, the largest first. */
  reasons: Reason[];
}

/** An explanation for each row of `X`. */
export type Explanations<X, K extends Kind = "lvq"> = Each<X, Explanation<K>>;

/** How a model reads a signal. */
export interface Signal {
  form: "series" | "windows";
  /** 0 until the model has learned. */
  channels: number;
  /** Whether a row is one sample, with a column for each channel, and not a whole recording. */
  long: boolean;
  windowSize: number | null;
  hop: number | null;
  /** The columns that the model looks for beside its channels. */
  groups: string | null;
  clock: string | null;
  /** The number of samples that the filters cover at each time scale. */
  spans: number[] | null;
}

/** What a model says of itself. */
export interface Info<K extends Kind = Kind> {
  kind: K;
  /** The operations that this model offers, or will once it is trained. Options such as `kernel` rule some out. */
  operations: Operation[];
  /** Whether it learns from labels or from targets. */
  supervised: boolean;
  /** What `predict` answers with. */
  predicts: "class" | "cluster" | "number" | null;
  trained: boolean;
  /** The width of a row. */
  cols: number;
  /** How many rows it has learned from. */
  rows: number;
  /** The user's columns that the model uses. */
  columns: string[] | null;
  /** For each column, its words if it is categorical. */
  categories: (string[] | null)[] | null;
  /** The names of the encoded columns, such as "sex = female", if they differ from the user's. */
  features: string[] | null;
  classes: Label[] | null;
  options: OptionsOf[K];
  /** Null unless the model has the option `series` or `windowSize`. */
  signal: Signal | null;
  /** The names that `property` takes. */
  properties: string[];
}

export interface TrainResult {
  status: "converged" | "budget";
  steps: number;
  cost: number;
  /** What was left out, assumed or found in the data, if anything. */
  notes?: Note[];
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
  /** The notes of the fit, if it has any. Only the last state has them. */
  notes?: Note[];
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
  groups?: Fields["groups"];
}

/** A count of rows by their answers. A rejected row is not right. */
export interface Tally {
  accuracy: number;
  rows: number;
  right: number;
  rejected: number;
}

/** A classifier's result of `evaluate`. It measures all rows together, each by the fit that left it out. */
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
  /** What was left out of the data, and which classes the folds could not test well. */
  notes: Note[];
  /** For plots: the ROC curve of each class against the rest. It is not enumerable. */
  heldOut: { roc: Curve[] };
}

/** The corners of a ROC curve, from (0, 0) to (1, 1). */
export interface Curve {
  falsePositiveRates: number[];
  truePositiveRates: number[];
}

/** Predicted numbers, measured against their targets. */
export interface Errors {
  rows: number;
  /** The root of the mean squared error. */
  rmse: number;
  /** The share of the targets' variance that is explained. */
  r2: number;
  /** The mean absolute error. */
  mae: number;
}

/** A regressor's result of `evaluate`. It measures all rows together, each by the fit that left it out. */
export interface RegressionEvaluation extends Errors {
  /** The sample standard deviation of the folds' RMS errors. */
  spread: number;
  folds: Errors[];
  /** What was left out of the data. */
  notes: Note[];
  /** For plots: the rows that have a target, in their order. It is not enumerable. */
  heldOut: { targets: number[]; predictions: number[] };
}

export type EvaluationOf<K extends Kind> = K extends "regressor" ? RegressionEvaluation : Evaluation;

/** A matrix as an option. One row stands for a matrix of one row or, in a metric, for a diagonal. */
export type Rows = Row | readonly Row[];

/** The matrices of a quadratic norm. A bare matrix is `M`, and a trained lvq stands for its own. */
export type Metric = Rows | { M: Rows } | { Q: Rows; R: Rows } | { omega: Rows } | { readonly metric: Metric };

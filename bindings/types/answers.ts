/** The forms in which answers come out. */
import type { Kind } from "../options.js";
import type { Cell, Column, DataFrame, Label, Matrix, MixedRow, Row, TypedArray } from "./input.js";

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

/** The options and results of `evaluate`. */
import type { Kind } from "../options.js";
import type { Fields, Label, Note } from "./input.js";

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

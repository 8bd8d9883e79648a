/** Reads what a model is asked about, and what it answers, in any of their forms. */
import type { Model } from "../model.js";
import { toSource } from "../source.js";
import type { Batch, Fields, Label, Matrix, Row } from "../types.js";
import type { RowLabel } from "./colours.js";
import { HebbError } from "../errors.js";
import type { Options } from "./theme.js";

export interface LabelOptions extends Options {
  /** One label or number a row, or for objects the field that holds it. A table brings its own. */
  labels?: ArrayLike<RowLabel> | string;
}

type Given = LabelOptions["labels"];

/** A model that gives each row a class, a cluster or a number. */
export interface Predictor extends Model {
  predict(rows: Batch, fields?: Fields): unknown;
}

/** Keeps the field of the labels from being read as a column. */
export const fieldsOf = (labels: Given): Fields | undefined =>
  typeof labels === "string" ? { label: labels } : undefined;

export function labelsOf(rows: Batch, given: Given): RowLabel[] | null {
  const labels =
    typeof given === "string"
      ? (toSource(rows, { label: given }, null).labels as Label[])
      : (given ?? (rows as { labels?: Label[] | null }).labels);
  return labels ? Array.from(labels) : null;
}

export function toRows(answer: readonly Row[] | Matrix): readonly Row[] {
  if (!("data" in answer)) return answer;
  const { data, rows, cols } = answer;
  return Array.from({ length: rows }, (_, i) => data.subarray(i * cols, (i + 1) * cols));
}

/** An answer of one value a row, as a plain array. */
export function toList<T>(answer: unknown): T[] {
  return Array.from((answer as { data?: ArrayLike<T> }).data ?? (answer as ArrayLike<T>));
}

/** Targets as numbers, with NaN for a row that has none. */
export function toNumbers(values: readonly RowLabel[]): number[] {
  return values.map((value) => (value === "" ? NaN : Number(value ?? NaN)));
}

export function predictionsOf(model: Model, rows: Batch, labels: Given): (Label | null)[] {
  return toList((model as Predictor).predict(rows, fieldsOf(labels)));
}

/** Refuses labels that are not one for each of the things that `noun` names. */
export function requirePaired(labels: ArrayLike<unknown>, others: ArrayLike<unknown>, noun: string): void {
  if (labels.length === others.length) return;
  throw new HebbError("label", `there are ${labels.length} labels, but ${others.length} ${noun}`);
}

/** The answers that `evaluate` keeps for plots. They are not enumerable, so a copy of its result lacks them. */
export function heldOutOf<T>({ heldOut }: { heldOut?: T }): T {
  if (heldOut) return heldOut;
  throw new HebbError("input", "the evaluation has no heldOut: give the result of evaluate itself, and not a copy");
}

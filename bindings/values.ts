/** Tells apart the kinds of value that callers pass. */
import type { TypedArray } from "./types.js";

export type Item = Record<string, unknown>;

export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

export function isNumeric(list: ArrayLike<unknown>): list is TypedArray {
  return ArrayBuffer.isView(list) && typeof list[0] === "number";
}

export function isItem(value: unknown): value is Item {
  return typeof value === "object" && value !== null && !isList(value);
}

/** A list as it is, and another collection, such as a vector of Arrow, as an array. Null for anything else. */
export function asList(value: unknown): ArrayLike<unknown> | null {
  if (isList(value)) return value;
  return isItem(value) && Symbol.iterator in value ? Array.from(value as Iterable<unknown>) : null;
}

/** Whether a value has a learned distance to give as the option `metric`, as a classifier on any thread has. */
export function hasMetric(value: unknown): value is { metric: unknown } {
  return isItem(value) && "metric" in value;
}

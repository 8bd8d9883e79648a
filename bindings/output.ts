/** Copies answers out of the module, in the form of the input. */
import { FLOAT64 } from "./abi.js";
import type { Engine } from "./engine.js";
import type { Source } from "./source.js";
import type { Cell, Floats, Info, Matrix } from "./types.js";

/** Copies `cols` values of the reply, from value `offset` on, or gives null for no answer. For short rows a loop beats `slice`. */
export function replyRow(
  engine: Engine,
  flags: number,
  typed: boolean,
  offset: number,
  cols: number,
): number[] | Floats | null {
  if (Number.isNaN(replyValue(engine, flags, offset)) && cols > 0) return null;
  if (!(flags & FLOAT64)) {
    const { f32 } = engine;
    const row = new Float32Array(cols);
    for (let j = 0, at = (engine.replyAddress >>> 2) + offset; j < cols; j++) row[j] = f32[at + j] as number;
    return row;
  }
  const { f64 } = engine;
  const row = typed ? new Float64Array(cols) : new Array<number>(cols);
  for (let j = 0, at = (engine.replyAddress >>> 3) + offset; j < cols; j++) row[j] = f64[at + j] as number;
  return row;
}

export function replyValue(engine: Engine, flags: number, index: number): number {
  const address = engine.replyAddress;
  return (flags & FLOAT64 ? engine.f64[(address >>> 3) + index] : engine.f32[(address >>> 2) + index]) as number;
}

/** Views the first values of the reply. */
function replyValues(engine: Engine, flags: number, count: number): Floats {
  const start = engine.replyAddress >>> (flags & FLOAT64 ? 3 : 2);
  return (flags & FLOAT64 ? engine.f64 : engine.f32).subarray(start, start + count);
}

/** Says what a value of the reply stands for. Null is a rejected row, or one before the first whole window. */
export type Reader = (value: number) => unknown;

export const asNumber: Reader = (value) => (Number.isNaN(value) ? null : value);
export const asIndex: Reader = (value) => (value >= 0 ? value : null);
export const asBoolean: Reader = (value) => (value >= 0 ? value > 0 : null);

/** Replaces the indices in categorical columns by their words, in one row or in several laid end to end. */
export function inWords(values: ArrayLike<number>, categories: NonNullable<Info["categories"]>): Cell[] {
  return Array.from(values, (value, k) => {
    const words = categories[k % categories.length];
    return words ? (words[value] ?? null) : value;
  });
}

/** Gathers the answers to the pieces of a batch. */
export interface Sink {
  /** Takes the reply, which holds `rows` of the batch's `total` answers. */
  take: (from: number, rows: number, cols: number, total: number) => void;
  result: () => unknown;
}

/** Gathers a row for each row. */
export function rowSink(engine: Engine, source: Source): Sink {
  if (source.form === "flat") return matrixSink(engine, source);
  if (source.form === "plain" && source.flags & FLOAT64) return arraySink(engine, source);
  return listSink(source, (i, cols) => replyRow(engine, source.flags, source.form === "typed", i * cols, cols));
}

/** Gathers plain arrays, the commonest answer, in a loop of their own: calls cost as much as a short row. */
function arraySink(engine: Engine, source: Source): Sink {
  let items: (number[] | null)[];
  return {
    take(from, rows, cols, total) {
      if (from === 0) items = new Array<null>(total);
      const { f64 } = engine;
      for (let i = 0, at = engine.replyAddress >>> 3; i < rows; i++) {
        const row = new Array<number>(cols);
        for (let j = 0; j < cols; j++) row[j] = f64[at++] as number;
        items[from + i] = Number.isNaN(row[0]) ? null : row;
      }
    },
    result: () => (source.single ? items[0] : items),
  };
}

/** Gathers a number or a label for each row. */
export function valueSink(engine: Engine, source: Source, read?: Reader): Sink {
  if (source.form === "flat" && !read) return matrixSink(engine, source);
  const reader = read ?? asNumber;
  let items: unknown[];
  return {
    take(from, rows, _cols, total) {
      if (from === 0) items = new Array<unknown>(total);
      readValues(items, from, replyValues(engine, source.flags, rows), reader);
    },
    result: () => (source.single ? items[0] : items),
  };
}

/** This loop stands apart so that the engine keeps its arguments in registers. */
function readValues(items: unknown[], from: number, values: Floats, read: Reader): void {
  for (let i = 0; i < values.length; i++) items[from + i] = read(values[i] as number);
}

/** Gathers an array with one item a row. `read` is given the row's place in its piece. */
export function listSink(source: Source, read: (row: number, cols: number) => unknown): Sink {
  let items: unknown[];
  return {
    take(from, rows, cols, total) {
      if (from === 0) items = new Array<unknown>(total);
      for (let i = 0; i < rows; i++) items[from + i] = read(i, cols);
    },
    result: () => (source.single ? items[0] : items),
  };
}

/** Gathers one flat matrix, whose width the first piece tells. */
function matrixSink(engine: Engine, source: Source): Sink {
  const Data = source.flags & FLOAT64 ? Float64Array : Float32Array;
  let matrix: Matrix;
  return {
    take(from, rows, cols, total) {
      if (from === 0) matrix = { data: new Data(total * cols), rows: total, cols };
      matrix.data.set(replyValues(engine, source.flags, rows * cols), from * cols);
    },
    result: () => matrix,
  };
}

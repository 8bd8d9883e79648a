/** Copies answers out of the module, in the form of the input. */
import { FLOAT64 } from "./abi.js";
import type { Engine } from "./engine.js";
import type { Source } from "./source.js";
import type { Cell, Floats, Info, Matrix } from "./types.js";

/** Copies `cols` values of the reply, from value `offset` on. For short rows a loop beats `slice`. */
export function replyRow(
  engine: Engine,
  flags: number,
  typed: boolean,
  offset: number,
  cols: number,
): number[] | Floats {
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

/** Reads one value of the reply or, given any `labels`, the one that it indexes: null for a rejected row. */
export function replyValue(engine: Engine, flags: number, index: number, labels?: readonly unknown[]): unknown {
  const address = engine.replyAddress;
  const value = (flags & FLOAT64 ? engine.f64[(address >>> 3) + index] : engine.f32[(address >>> 2) + index]) as number;
  return labels?.length ? (labels[value] ?? null) : value;
}

/** Replaces the indices in categorical columns by their words, in one row or in several laid end to end. */
export function inWords(values: ArrayLike<number>, categories: NonNullable<Info["categories"]>): Cell[] {
  return Array.from(values, (value, k) => {
    const words = categories[k % categories.length];
    return words ? (words[value] ?? null) : value;
  });
}

/** Gathers the answers to the pieces of a batch. */
export interface Sink {
  take: (from: number, rows: number, cols: number) => void;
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
  const items = new Array<number[]>(source.rows);
  return {
    take(from, rows, cols) {
      const { f64 } = engine;
      for (let i = 0, at = engine.replyAddress >>> 3; i < rows; i++) {
        const row = new Array<number>(cols);
        items[from + i] = row;
        for (let j = 0; j < cols; j++) row[j] = f64[at++] as number;
      }
    },
    result: () => (source.single ? items[0] : items),
  };
}

/** Gathers a number or a label for each row. */
export function valueSink(engine: Engine, source: Source, labels?: readonly unknown[]): Sink {
  if (source.form === "flat" && !labels) return matrixSink(engine, source);
  return listSink(source, (i) => replyValue(engine, source.flags, i, labels));
}

/** Gathers an array with one item a row. `read` is given the row's place in its piece. */
export function listSink(source: Source, read: (row: number, cols: number) => unknown): Sink {
  const items = new Array<unknown>(source.rows);
  return {
    take(from, rows, cols) {
      for (let i = 0; i < rows; i++) items[from + i] = read(i, cols);
    },
    result: () => (source.single ? items[0] : items),
  };
}

/** Gathers one flat matrix, whose width the first piece tells. */
function matrixSink(engine: Engine, source: Source): Sink {
  const wide = source.flags & FLOAT64;
  const Data = wide ? Float64Array : Float32Array;
  const matrix: Matrix = { data: new Data(0), rows: source.rows, cols: 0 };
  return {
    take(from, rows, cols) {
      if (from === 0) Object.assign(matrix, { data: new Data(source.rows * cols), cols });
      const start = engine.replyAddress >>> (wide ? 3 : 2);
      matrix.data.set((wide ? engine.f64 : engine.f32).subarray(start, start + rows * cols), from * cols);
    },
    result: () => matrix,
  };
}

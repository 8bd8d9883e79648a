/** The module's exports, as docs/module.md describes them. */

export const ABI_VERSION = 1;

/** Flags that describe the rows of a call. */
export const FLOAT64 = 1;
export const TABLE = 2;
export const DECLARED = 4;
export const LABELLED = 8;
export const MORE = 16;

/** Pieces of this size stay in the cache between the copy and the work on it. */
export const PIECE_BYTES = 1 << 18;

export type RowsCall = (model: number, rows: number, cols: number, flags: number, first: number) => number;

export interface Exports {
  abi: () => number;
  reply: () => number;
  input: (bytes: number) => number;
  create: (bytes: number) => number;
  load: (bytes: number) => number;
  save: (model: number) => number;
  dispose: (model: number) => number;
  info: (model: number) => number;
  property: (model: number, bytes: number) => number;
  declare: (model: number, bytes: number) => number;
  begin: (model: number, rows: number, cols: number, flags: number) => number;
  feed: RowsCall;
  train: (model: number) => number;
  snapshot: (model: number) => number;
  cancel: (model: number) => number;
  step: RowsCall;
  project: RowsCall;
  reconstruct: RowsCall;
  score: RowsCall;
  predict: RowsCall;
  probabilities: RowsCall;
  explain: RowsCall;
  metric: (model: number) => number;
  readTable: (optionBytes: number, textBytes: number) => number;
}

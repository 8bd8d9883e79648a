/** What `info` returns. */
import type { Operation } from "../operations-promised.js";
import type { Kind, OptionsOf } from "../options.js";
import type { Label } from "./input.js";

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

/** The progress and result of a fit. */
import type { Note } from "./input.js";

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

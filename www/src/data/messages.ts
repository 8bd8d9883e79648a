/** What the page and its worker say to each other. */
import type { Column, Evaluation, Explanation, Label, Progress, TableOptions } from "hebb";
import type { Scene } from "hebb/plot";

/** Everything that decides a model, besides the file. */
export interface Recipe {
  /** For a projection, how many components to find if the table has as many. */
  mostComponents?: number;
  table: TableOptions;
  kind: "lvq" | "pca" | "ica";
  options: { relevance?: "diagonal"; scale?: "standard" };
}

export interface Survey {
  /** The columns that could be the label. */
  columns: Column[];
  label?: Column;
}

/** The fit at one moment. */
export interface Frame extends Progress {
  scene: Scene;
  relevancesByColumn?: Record<string, number>;
  explainedVarianceRatio?: number[];
  components?: number[][];
}

/** What there is to say of one drawn row. */
export interface Detail {
  row: number;
  label?: Label;
  score: number;
  verdict?: Pick<Explanation, "winner" | "rival" | "reasons"> & { probability: number };
}

export interface Outcome {
  rows: number;
  /** How many columns the model uses. */
  cols: number;
  /** The text of the reader's notes, and then of the model's. */
  notes: string[];
  /** The recipe's options, with those that depend on the table. */
  options: object;
  details: Detail[];
  model: Blob;
  projected: Blob;
}

/** Without a recipe, the worker only surveys the file. */
export interface Job {
  file: Blob;
  recipe?: Recipe;
}

export type Reply =
  | { type: "survey"; survey: Survey }
  | { type: "frame"; frame: Frame }
  | { type: "outcome"; outcome: Outcome }
  | { type: "evaluation"; evaluation: Evaluation }
  | { type: "untested"; message: string }
  | { type: "error"; message: string }
  | { type: "end" };

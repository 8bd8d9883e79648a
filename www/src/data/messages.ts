/** What the page and its worker say to each other. */
import type { Column, Evaluation, ExportFormat, Label, Progress, Reason, RegressionEvaluation } from "hebb";
import type { TableOptions, TableSurvey } from "hebb";
import type { Scene } from "hebb/plot";

export type Task = "lvq" | "diagonal" | "regressor" | "standard" | "pca" | "ica" | "clusters" | "anomalies";

/** How a model takes a column. */
export type Use = "number" | "category" | "out";

export type Format = Pick<TableOptions, "header" | "separator" | "decimal" | "encoding">;

/** What the visitor has chosen. Whatever is undefined follows from the file. */
export interface Choices {
  format: Format;
  label?: Column | null;
  task?: Task;
  clusters: number;
  uses: Map<Column, Use>;
}

/** Everything that decides a model, besides the file. */
export interface Recipe {
  table: TableOptions;
  kind: "lvq" | "regressor" | "pca" | "ica" | "vq";
  options: object;
}

/** What became of one of the file's columns, other than the label. */
export interface ColumnReport {
  column: Column;
  use: Use;
  /** False for words, which no choice turns into numbers. */
  mayBeNumber: boolean;
  /** Why it was left out, or how many categories it has. */
  remark: string;
}

/** The fit at one moment. */
export interface Frame extends Progress {
  scene: Scene;
  relevancesByColumn?: Record<string, number>;
  weights?: { components: number[][]; features: string[] };
}

/** What there is to say of one drawn row. */
export interface Detail {
  row: number;
  label?: Label | null;
  prediction?: Label | null;
  probability?: number;
  rival?: Label;
  score: number;
  reasons: Reason[];
}

/** A model's answer for every row of a file. */
export interface Answers {
  rows: number;
  /** The header and the first rows. */
  preview: (Label | null)[][];
  csv: Blob;
}

export interface Anomalies {
  scores: ArrayLike<number>;
  threshold: number;
  count: number;
}

export interface Outcome {
  rows: number;
  recipe: Recipe;
  columns: ColumnReport[];
  /** The text of the reader's notes, and then of the model's. */
  notes: string[];
  details: Detail[];
  anomalies?: Anomalies;
  /** The number of rows in each cluster. */
  clusterSizes?: number[];
  model: Blob;
  answers: Answers;
}

/** Each format's file, or why the model refuses it. */
export type Exports = Record<ExportFormat, Blob | string>;

export interface LearnJob {
  type: "learn";
  file: Blob;
  choices: Choices;
}

export interface AnswerJob extends Pick<Outcome, "model" | "columns"> {
  type: "answer";
  file: Blob;
  task: Task;
  format: Format;
  label: Column | null;
}

export type Job = LearnJob | AnswerJob;

export type Reply =
  | { type: "survey"; survey: TableSurvey; task: Task }
  | { type: "frame"; frame: Frame }
  | { type: "outcome"; outcome: Outcome }
  | { type: "exports"; exports: Exports }
  | { type: "evaluation"; evaluation: Evaluation | RegressionEvaluation }
  | { type: "untested"; message: string }
  | { type: "answers"; answers: Answers }
  | { type: "error"; message: string }
  | { type: "end" };

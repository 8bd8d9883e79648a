/** Turns a model into what the page shows. */
import type { Column, Hebb, Label, ModelOf, Progress, VQ } from "hebb";
import type { Scene } from "hebb/plot";
import type { Anomalies, Detail, Frame, Recipe, Task } from "./messages.js";
import { renumber } from "./numbering.js";
import { toArrays, type Rows } from "./rows.js";

export type Learner = ModelOf<Recipe["kind"]>;

const MOST_REASONS = 5;

const inPlane = (rows: number[][]): number[][] => rows.map((row) => row.slice(0, 2));

/** The state of a model that has directions of its own. */
export function frameOf(model: Exclude<Learner, VQ>, drawn: Rows, progress: Progress): Frame {
  const scene = { points: inPlane(toArrays(model.project(drawn))), labels: drawn.labels };
  if (model.kind === "ica" || model.kind === "pca") {
    const { features, columns, cols } = model.info();
    const names = features ?? columns ?? Array.from({ length: cols }, (_, j) => `column ${j + 1}`);
    const weights = { components: model.components.slice(0, 2), features: names };
    const explainedVarianceRatio = model.kind === "pca" ? model.explainedVarianceRatio : undefined;
    return { ...progress, scene: { ...scene, explainedVarianceRatio }, weights };
  }
  const { relevancesByColumn } = model;
  if (model.kind === "regressor") return { ...progress, scene, relevancesByColumn };
  const { classes } = model;
  const prototypeLabels = model.prototypeClasses.map((code) => classes[code] as Label);
  const prototypes = model.project(model.prototypes);
  const predictions = model.predict(drawn);
  return { ...progress, scene: { ...scene, predictions, prototypes, prototypeLabels }, relevancesByColumn };
}

/** Each row's cluster, or whether it is an anomaly. */
export function groupsOf(model: VQ, task: Task, rows: Rows): Label[] {
  if (task === "clusters") return model.predict(rows);
  return model.isAnomaly(rows).map((isAnomaly) => (isAnomaly ? "anomaly" : "usual"));
}

/** A vq has no directions, so it is drawn in the principal components of its columns. */
export function sceneOfGroups(hebb: Hebb, model: VQ, task: Task, drawn: Rows): Scene {
  const { cols, columns, categories, features, options } = model.info();
  const categorical = columns?.filter((_, j) => categories?.[j]) ?? drawn.text?.positions.map((place) => place + 1);
  const unused =
    columns && [...(drawn.columns ?? []), ...drawn.textColumns].filter((name) => !columns.includes(String(name)));
  const components = Math.max(1, Math.min(2, features?.length ?? cols, drawn.rows - 1));
  const pca = hebb.pca({ components, scale: options.scale });
  pca.train(drawn, { categorical, keep: columns ?? undefined, ignore: unused ?? undefined });
  return {
    points: toArrays(pca.project(drawn)),
    labels: groupsOf(model, task, drawn),
    explainedVarianceRatio: pca.explainedVarianceRatio,
  };
}

export function anomaliesOf(model: Learner, table: Rows): Anomalies {
  const count = model.isAnomaly(table).filter(Boolean).length;
  return { scores: model.score(table).data, threshold: model.threshold, count };
}

/** `drawn` holds the rows of the whole table that `rows` lists, and `used` are the model's columns. */
export function detailsOf(
  model: Learner,
  task: Task,
  drawn: Rows,
  rows: readonly number[],
  used: readonly Column[],
): Detail[] {
  const scores = model.score(drawn).data;
  const explanations = "explain" in model ? model.explain(drawn) : [];
  const probabilities = model.kind === "lvq" ? toArrays(model.probabilities(drawn)) : undefined;
  const predictions =
    model.kind === "vq" ? groupsOf(model, task, drawn) : "predict" in model ? model.predict(drawn) : [];
  return rows.map((row, i) => ({
    row,
    label: drawn.labels?.[i],
    prediction: predictions[i],
    probability: probabilities && Math.max(...(probabilities[i] ?? [])),
    rival: explanations[i]?.rival?.label,
    score: scores[i] ?? NaN,
    reasons: (explanations[i]?.reasons ?? [])
      .slice(0, MOST_REASONS)
      .map((reason) => ({ ...reason, text: renumber(reason.text, used) })),
  }));
}

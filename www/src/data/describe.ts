/** Turns a model into what the page shows and offers. */
import { csvFormatRows } from "d3-dsv";
import type { Label, LVQ, ModelOf, Progress, Table } from "hebb";
import type { Detail, Frame, Recipe } from "./messages.js";
import { rowOf } from "./rows.js";

export type Learner = ModelOf<Recipe["kind"]>;

const MOST_REASONS = 5;

export function isClassifier(model: Learner): model is LVQ {
  return model.info().supervised;
}

function projectRows(model: Learner, table: Table): number[][] {
  const projected = { ...table, ...model.project(table) };
  return Array.from({ length: table.rows }, (_, row) => Array.from(rowOf(projected, row)));
}

export function frameOf(model: Learner, drawn: Table, progress: Progress): Frame {
  const scene = { points: projectRows(model, drawn).map((point) => point.slice(0, 2)), labels: drawn.labels };
  if (model.kind === "ica") return { ...progress, scene, components: model.components };
  if (model.kind === "pca") {
    const { explainedVarianceRatio, components } = model;
    return { ...progress, scene, explainedVarianceRatio, components: components.slice(0, 2) };
  }
  const { classes, relevancesByColumn } = model;
  const prototypeLabels = model.prototypeClasses.map((code) => classes[code] as Label);
  const prototypes = model.project(model.prototypes);
  const predictions = model.predict(drawn);
  return { ...progress, scene: { ...scene, predictions, prototypes, prototypeLabels }, relevancesByColumn };
}

function verdicts(model: LVQ, drawn: Table): Detail["verdict"][] {
  const probabilities = { ...drawn, ...model.probabilities(drawn) };
  return model.explain(drawn).map(({ winner, rival, reasons: all }, row) => {
    const reasons = all.slice(0, MOST_REASONS);
    return { winner, rival, reasons, probability: Math.max(...rowOf(probabilities, row)) };
  });
}

/** `drawn` holds the rows of the whole table that `rows` lists. */
export function detailsOf(model: Learner, drawn: Table, rows: readonly number[]): Detail[] {
  const scores = model.score(drawn).data;
  const all = isClassifier(model) ? verdicts(model, drawn) : [];
  return rows.map((row, i) => ({ row, label: drawn.labels?.[i], score: scores[i] ?? NaN, verdict: all[i] }));
}

/** Puts an apostrophe before text that a spreadsheet would run as a formula, as the command line does. */
function cell(value: Label | null): string {
  return typeof value === "string" && /^ *[=+\-@\t\r\n]/.test(value) ? `'${value}` : String(value ?? "");
}

/** Every row's coordinates, then its label and prediction where it has them. */
export function projectedCSV(model: Learner, table: Table): Blob {
  const points = projectRows(model, table);
  const predicted = isClassifier(model) ? model.predict(table) : null;
  const extra = Object.entries({ label: table.labels, predicted }).filter(([, values]) => values);
  const header = [...(points[0] ?? []).map((_, j) => `direction_${j + 1}`), ...extra.map(([name]) => name)];
  const lines = points.map((point, i) => [...point, ...extra.map(([, values]) => values?.[i] ?? null)].map(cell));
  return new Blob([csvFormatRows([header, ...lines]), "\n"], { type: "text/csv" });
}

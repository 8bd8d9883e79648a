/** The plane in which rows and prototypes are drawn. */
import { toJSON } from "../engine.js";
import { HebbError } from "../errors.js";
import type { Model } from "../model.js";
import { PCA } from "../projections.js";
import { toSource } from "../source.js";
import type { Batch, Fields, Row } from "../types.js";
import { handleOf } from "../handle-of.js";
import { prototypesOf } from "./prototypes.js";
import { toRows } from "./rows.js";

export interface Projected {
  points: readonly Row[];
  prototypes?: readonly Row[];
  explainedVarianceRatio?: readonly number[];
}

/** The settings under which another model reads some rows as `model` does. */
function columnsOf(model: Model, rows: Batch, fields: Fields = {}): Fields {
  const { columns, categories } = model.info();
  const given = toSource(rows, fields, handleOf(model).layout).columns;
  const categorical = (categories ?? []).flatMap((words, j) => (words ? [columns?.[j] ?? j + 1] : []));
  if (!columns) return { ...fields, categorical };
  const chosen = { ...fields, categorical, keep: columns };
  // Objects are read by the names in `columns`, and a table keeps its own.
  if (given && "data" in rows) return { ...chosen, ignore: given.filter((name) => !columns.includes(name)) };
  return { ...chosen, columns };
}

/** The first two principal components of the rows, in the model's columns and scaling. */
function principalPlane(model: Model, rows: Batch, fields?: Fields): Projected {
  const learned = prototypesOf(model); // an untrained model says so here
  const { cols, columns, features, options } = model.info();
  const { engine } = handleOf(model);
  const request = { kind: "pca", options: { components: Math.min(2, features?.length ?? cols), scale: options.scale } };
  const pca = new PCA(engine, engine.check(engine.exports.create(engine.put(toJSON(request)))));
  const named = (row: number[]): object => Object.fromEntries((columns ?? []).map((name, j) => [name, row[j]]));
  const prototypes = (columns ? learned.map(named) : learned) as number[][];
  try {
    const few = toSource(rows, fields ?? {}, handleOf(model).layout).rows < prototypes.length;
    if (few) pca.train(prototypes, columnsOf(model, prototypes));
    else pca.train(rows, columnsOf(model, rows, fields));
    const projected = { points: toRows(pca.project(rows, fields)), prototypes: pca.project(prototypes) };
    return few ? projected : { ...projected, explainedVarianceRatio: pca.explainedVarianceRatio };
  } finally {
    pca.dispose();
  }
}

/** The model's own first directions. A model of clusters has none, since it projects to distances or to a grid. */
export function project(model: Model, rows: Batch, fields?: Fields): Projected {
  const { predicts, properties, signal } = model.info();
  if (predicts === "cluster" && signal) {
    throw new HebbError("option", "the clusters of a signal have no plane: draw its scores, or use a pca");
  }
  if (predicts === "cluster") return principalPlane(model, rows, fields);
  const points = toRows(model.project(rows, fields));
  if (properties.includes("explainedVarianceRatio")) {
    return { points, explainedVarianceRatio: model.property("explainedVarianceRatio") as number[] };
  }
  return properties.includes("prototypes") ? { points, prototypes: model.project(prototypesOf(model)) } : { points };
}

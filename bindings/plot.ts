/** Pictures of models, drawn by Observable Plot. Each function returns an element. */
export { mapGrid } from "./plot/grid.js";
export type { GridOptions } from "./plot/grid.js";
export { components, explainedVariance, relevances } from "./plot/model.js";
export type { ComponentOptions, RelevanceOptions } from "./plot/model.js";
export { clusters, projection, scatter } from "./plot/projection.js";
export type { ProjectionOptions, Scene } from "./plot/projection.js";
export { roc } from "./plot/roc.js";
export type { LabelOptions } from "./plot/rows.js";
export { scores } from "./plot/scores.js";
export type { Scored } from "./plot/scores.js";
export { filters, scaleRelevances } from "./plot/signals.js";
export type { FilterOptions } from "./plot/signals.js";
export { predictedAgainstTrue } from "./plot/targets.js";
export { palette } from "./plot/theme.js";
export type { Figure, Options } from "./plot/theme.js";
export { confusionMatrix, learningCurve } from "./plot/training.js";

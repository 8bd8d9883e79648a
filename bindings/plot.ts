/** Pictures of models, drawn by Observable Plot. Each function returns an element. */
export { components, explainedVariance, relevances } from "./plot/model.js";
export type { ComponentOptions, RelevanceOptions } from "./plot/model.js";
export { projection, scatter } from "./plot/projection.js";
export type { ProjectionOptions, Scene } from "./plot/projection.js";
export { palette } from "./plot/theme.js";
export type { Figure, Options } from "./plot/theme.js";
export { confusionMatrix, learningCurve } from "./plot/training.js";

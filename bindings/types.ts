/** The public types of data, answers and results. */
export type * from "./types/answers.js";
export type * from "./types/evaluation.js";
export type * from "./types/info.js";
export type * from "./types/input.js";
export type * from "./types/training.js";

/** What every entry of the package exports beside its own `init`. */
/// <reference lib="esnext.disposable" preserve="true" />
export type { InitOptions, ModuleSource } from "./compile.js";
export { HebbError, type ErrorCode } from "./errors.js";
export type { Hebb, ModelOf } from "./hebb.js";
export type { LVQ } from "./lvq.js";
export type { MemoryOptions } from "./memory.js";
export type { Model } from "./model.js";
export type { Operation } from "./operations-promised.js";
export type * from "./options.js";
export type { ICA, MCA, PCA } from "./projections.js";
export type { Regressor } from "./regressor.js";
export type { TableOptions } from "./table.js";
export type * from "./types.js";
export type { VQ } from "./vq.js";

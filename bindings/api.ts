/** What every entry of the package exports beside its own `init`. */
/// <reference lib="esnext.disposable" preserve="true" />
export type { InitOptions, ModuleSource } from "./compile.js";
export { HebbError, type ErrorCode } from "./errors.js";
export type { Exported, ExportFormat, ExportMeasures, ExportOptions } from "./export.js";
export type { Hebb, ModelOf, WindowedModel } from "./hebb.js";
export type { MemoryOptions } from "./memory.js";
export type { Model } from "./model.js";
export type { Operation } from "./operations-promised.js";
export type * from "./options.js";
export type { ICA, MCA, PCA } from "./projections.js";
export type { LVQ, Regressor, VQ } from "./prototypes.js";
export type { Stream } from "./stream.js";
export type { TableOptions } from "./table.js";
export type * from "./types.js";

/** Files that answer without Hebb. The module prints them, and judges the options. */
import { toJSON } from "./engine.js";
import { describe, HebbError } from "./errors.js";
import type { Handle } from "./handle.js";
import type { Fields } from "./types.js";
import { isItem } from "./values.js";

export type ExportFormat = "c" | "js" | "onnx";

export type Exported<Format extends ExportFormat> = Format extends "onnx" ? Uint8Array<ArrayBuffer> : string;

export interface ExportOptions {
  /** How C and JavaScript store the weights. The default is `float32`. */
  weights?: "float32" | "int8";
  /** What every name in a C header starts with. The default is `model`. */
  prefix?: string;
}

export interface ExportMeasures {
  /** The size of the file. */
  bytes: number;
  /** The memory that the weights take where the file runs. */
  weightBytes: number;
  /** Given rows, the number of answers that were compared. */
  rows?: number;
  /** Given rows, the share of those answers, from 0 to 1, in which the export agrees with the model. */
  agreement?: number;
}

/** Leaves the file in the reply, and returns the size of its weights. */
function print({ engine, id }: Handle, format: ExportFormat, options: unknown = {}): number {
  if (!isItem(options)) throw new HebbError("option", `the options must be an object, not ${describe(options)}`);
  return engine.check(engine.exports.exportModel(id, engine.put(toJSON({ ...options, format }))));
}

export function exportModel(handle: Handle, format: ExportFormat, options?: ExportOptions): Exported<ExportFormat> {
  print(handle, format, options);
  return format === "onnx" ? handle.engine.replyBytes().slice() : handle.engine.replyText();
}

export function measureExport(
  handle: Handle,
  format: ExportFormat,
  options?: ExportOptions,
  rows?: unknown,
  fields?: Fields,
): ExportMeasures {
  const { engine } = handle;
  const weightBytes = print(handle, format, options);
  const size = { bytes: engine.replyBytes().length, weightBytes };
  if (rows === undefined) return size;
  return { ...size, ...(handle.callJSONWithRows(engine.exports.agreement, rows, fields) as object) };
}

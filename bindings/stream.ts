/** Live answers from a model with windows. */
import type { Handle } from "./handle.js";
import type { Kind } from "./options.js";
import type { Operation } from "./operations-promised.js";
import type { StreamOperations } from "./operations-signals.js";
import { LATEST_WINDOW } from "./source.js";
import type { Fields, Predictions, Row } from "./types.js";
import { isItem, type Item } from "./values.js";

/** What `push` answers with: a prediction or, from a model that does not predict, a score. */
export type Pushed<K extends Kind> = (K extends "lvq" ? Predictions<Row> : number) | null;

/** Takes the samples of one sensor as they come. Its answers are those that the model gives for the whole batch. */
export interface Stream<K extends Kind = Kind> extends StreamOperations<K>, Disposable {
  /** Takes the next sample, and answers for the latest whole window. The answer is null before the first. */
  push: (sample: Row | object) => Pushed<K>;
  /** Frees the stream now, and leaves its model as it is. */
  dispose: () => void;
}

type Call = (rows: unknown, fields?: Fields) => unknown;

/** Copies an object's channels into `row`, unless the module must also see its group or its time. */
function copyChannels({ layout }: Handle, sample: Item, row: number[]): boolean {
  const columns = layout?.columns;
  if (!columns) return false;
  for (const name of layout.markers) if (name in sample) return false;
  row.length = columns.length;
  for (let j = 0; j < columns.length; j++) {
    const value = sample[columns[j] as string];
    if (typeof value !== "number") return false;
    row[j] = value;
  }
  return true;
}

/** `view` is a model over the stream's handle, whose operations go on from call to call. */
export function openStream(view: object, handle: Handle, operations: readonly Operation[]): unknown {
  const methods = view as Record<Operation, Call>;
  const answer = methods[operations.includes("predict") ? "predict" : "score"].bind(view);
  const row: number[] = [];
  const dispose = (): void => {
    handle.dispose();
  };
  const stream: Record<PropertyKey, unknown> = {
    push: (sample: unknown) => answer(isItem(sample) && copyChannels(handle, sample, row) ? row : sample),
    dispose,
    [Symbol.dispose]: dispose,
  };
  for (const name of operations) {
    stream[name] = (rows: unknown = LATEST_WINDOW, fields?: Fields) => methods[name](rows, fields);
  }
  return stream;
}

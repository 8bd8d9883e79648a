/** The interface over a running module, however it was started. */
import type { Exports } from "./abi.js";
import { asBytes, Engine, toJSON } from "./engine.js";
import { HebbError } from "./errors.js";
import type { Handle } from "./handle.js";
import { chooseLimit, type MemoryOptions } from "./memory.js";
import type { WindowOperations } from "./operations-signals.js";
import type { Kind, OptionsOf } from "./options.js";
import { ICA, MCA, PCA } from "./projections.js";
import { LVQ, Regressor, VQ } from "./prototypes.js";
import { readTable, surveyTable, type TableOptions } from "./table.js";
import type { Info, Label, Table, TableSurvey } from "./types.js";
import { hasMetric, isItem } from "./values.js";

/** The class of each kind of model. A kind listed here gets its method on `Hebb`. */
const classes = { pca: PCA, mca: MCA, ica: ICA, lvq: LVQ, vq: VQ, regressor: Regressor } satisfies Record<
  Kind,
  unknown
>;

export type ModelOf<K extends Kind> = InstanceType<(typeof classes)[K]>;

/** A model with the option `windowSize`, whose answers may be null. */
export type WindowedModel<K extends Kind> = Pick<WindowOperations<K>, keyof WindowOperations<K> & keyof ModelOf<K>> &
  ModelOf<K>;

/** Options as they are, or with the type of their `windowSize` as `Size`. */
export type Sized<Options, Size> =
  Options | ("windowSize" extends keyof Options ? Options & { windowSize: Size } : never);

type Content = string | ArrayBuffer | ArrayBufferView;

export type Hebb = {
  [K in Kind]: <Size extends number | undefined = undefined>(
    options?: Sized<OptionsOf[K], Size>,
  ) => [Size] extends [number] ? WindowedModel<K> : ModelOf<K>;
} & {
  /** Restores a model from the bytes of `save`. Its `kind` tells which it is. */
  load: (file: ArrayBuffer | ArrayBufferView) => ModelOf<Kind>;
  /** Combines models of one kind into a new one, which knows what all of them have learned. */
  merge: <M extends ModelOf<Kind>>(models: readonly M[]) => M;
  /** Reads CSV or TSV. */
  readTable: {
    (file: Content, options: TableOptions & { allRows: boolean }): Table<Label | null>;
    (file: Content, options?: TableOptions): Table;
  };
  /** Lists a file's columns and judges its label. A bad cell is no error here. */
  surveyTable: (file: Content, options?: TableOptions) => TableSurvey;
};

export function engineOf(instance: WebAssembly.Instance, settings: MemoryOptions): Engine {
  const exports = instance.exports as unknown as Exports;
  const engine = new Engine(exports, (instance.exports.memory ?? instance.exports.mem) as WebAssembly.Memory);
  exports.limit(chooseLimit(settings));
  return engine;
}

/** Wraps an instance that is already running, such as the GOOS=js build under wasm_exec.js. */
export function connect(instance: WebAssembly.Instance, settings: MemoryOptions = {}): Hebb {
  return hebbOf(engineOf(instance, settings));
}

export function hebbOf(engine: Engine): Hebb {
  const { exports } = engine;

  /** Wraps the model that a call has made, whatever its kind. */
  function adopt(id: number): ModelOf<Kind> {
    engine.check(exports.info(engine.check(id)));
    return new classes[(engine.replyJSON() as Info).kind](engine, id);
  }

  const makers = Object.entries(classes).map(([kind, Class]) => [
    kind,
    (given: { metric?: unknown } | null = {}) => {
      const options = hasMetric(given?.metric) ? { ...given, metric: given.metric.metric } : given;
      return new Class(engine, engine.check(exports.create(engine.put(toJSON({ kind, options })))));
    },
  ]);
  return {
    ...(Object.fromEntries(makers) as Pick<Hebb, Kind>),
    load(file, options?: unknown) {
      // Only an object is taken for options, since `files.map(hebb.load)` passes an index.
      if (isItem(options)) {
        const advice = "a model keeps those that it was made with, so give them to a new model and train it";
        throw new HebbError("option", `load takes no options: ${advice}`);
      }
      return adopt(exports.load(engine.put(asBytes(file, "load takes the bytes of a model file"))));
    },
    merge<M>(models: readonly M[]) {
      // The module refuses anything but a list of its own handles.
      const ids =
        Array.isArray(models) &&
        models.map((model?: { handle?: Handle }) => model?.handle?.engine === engine && model.handle.id);
      return adopt(exports.merge(engine.put(toJSON(ids)))) as M;
    },
    readTable: (file: Content, options?: TableOptions) => readTable(engine, file, options) as Table,
    surveyTable: (file, options) => surveyTable(engine, file, options),
  };
}

/** Turns the visitor's choices into the options of the reader and of a model. */
import type { Column, Hebb, Table, TableOptions, TableSurvey } from "hebb";
import type { Choices, Recipe, Task, Use } from "./messages.js";

interface TaskModel extends Omit<Recipe, "table"> {
  /** For a projection, how many components to find if the table has as many. */
  mostComponents?: number;
}

const models: Record<Task, TaskModel> = {
  lvq: { kind: "lvq", options: {} },
  diagonal: { kind: "lvq", options: { relevance: "diagonal" } },
  regressor: { kind: "regressor", options: {} },
  standard: { kind: "pca", options: { scale: "standard" }, mostComponents: 6 },
  pca: { kind: "pca", options: {}, mostComponents: 6 },
  ica: { kind: "ica", options: {}, mostComponents: 2 },
  clusters: { kind: "vq", options: {} },
  anomalies: { kind: "vq", options: {} },
};

export const needsLabel = (task: Task): boolean => ["lvq", "regressor"].includes(models[task].kind);

/** The chosen task if it can be done, and otherwise the one that follows from the label. */
export function taskFor({ task }: Choices, { label, targets }: TableSurvey): Task {
  if (label === null) return task && !needsLabel(task) ? task : "standard";
  return task ?? (targets ? "regressor" : "lvq");
}

/** The reader's options for the columns other than the label. */
export function columnOptions({ format, uses, label }: Choices): TableOptions {
  const chosen = (wanted: Use): Column[] | undefined => {
    const columns = [...uses].filter(([column, use]) => use === wanted && column !== label);
    return columns.length > 0 ? columns.map(([column]) => column) : undefined;
  };
  return { ...format, ignore: chosen("out"), keep: chosen("number"), categorical: chosen("category") };
}

/** Options for every row of the file with its label, as the page shows it. */
export function shownOptions(choices: Choices, { label, targets }: TableSurvey, task: Task): TableOptions {
  const asTargets = needsLabel(task) ? task === "regressor" : targets;
  return { label: label ?? undefined, targets: asTargets || undefined, ...columnOptions(choices), allRows: true };
}

/** Options for the same columns without the label, so that the rows which lack one are learned too. */
export function unlabelledOptions(choices: Choices, { label }: TableSurvey): TableOptions {
  const options = columnOptions(choices);
  return label === null ? options : { ...options, ignore: [...(options.ignore ?? []), label] };
}

export function modelFor(hebb: Hebb, task: Task, { clusters }: Choices, table: Table): Omit<Recipe, "table"> {
  const { kind, options, mostComponents } = models[task];
  if (task === "clusters") return { kind, options: { prototypes: clusters } };
  if (mostComponents === undefined) return { kind, options };
  // A projection has no more components than the features that it uses, which only a fit can tell.
  const cheapest = hebb.pca({ ...options, components: 1 });
  cheapest.train(table);
  const { cols, features } = cheapest.info();
  cheapest.dispose();
  const components = Math.max(1, Math.min(mostComponents, features?.length ?? cols, table.rows - 1));
  return { kind, options: { ...options, components } };
}

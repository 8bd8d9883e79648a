/** The choices of label and model. */
import type { Column } from "hebb";
import { byId } from "../shell.js";
import type { Recipe, Survey } from "./messages.js";

const label = byId("label", HTMLSelectElement);
const typedLabel = byId("typed-label", HTMLInputElement);
const ignore = byId("ignore", HTMLInputElement);
const model = byId("model", HTMLSelectElement);

const models: Record<string, Omit<Recipe, "table">> = {
  lvq: { kind: "lvq", options: {} },
  diagonal: { kind: "lvq", options: { relevance: "diagonal" } },
  standard: { kind: "pca", options: { scale: "standard" }, mostComponents: 6 },
  pca: { kind: "pca", options: {}, mostComponents: 6 },
  ica: { kind: "ica", options: {}, mostComponents: 2 },
};

let columns: Column[] = [];

/** Offers a new file's columns. */
export function offer(survey: Survey): void {
  columns = survey.columns;
  const choices = columns.map((column, j) => {
    const text = typeof column === "number" ? `Column ${column}` : column;
    return new Option(text, String(j), false, column === survey.label);
  });
  label.replaceChildren(new Option("No label", "none"), ...choices, new Option("Another column…", "typed"));
  typedLabel.value = ignore.value = "";
}

/** Digits mean a column's number, unless a column has them as its name. */
function toColumn(text: string): Column[] {
  const name = text.trim();
  if (name === "") return [];
  return [/^\d+$/.test(name) && !columns.includes(name) ? Number(name) : name];
}

/** Reads the form, after moving it off a classifier if there is no label to learn. */
export function readRecipe(): Recipe {
  const typed = label.value === "typed";
  byId("typed-label-field", HTMLElement).hidden = !typed;
  const chosen = typed ? toColumn(typedLabel.value)[0] : columns[Number(label.value)];
  const classifiers = byId("classifiers", HTMLOptGroupElement);
  if (chosen === undefined && classifiers.contains(model.selectedOptions[0] ?? null)) model.value = "standard";
  if (chosen !== undefined && classifiers.disabled) model.value = "lvq";
  classifiers.disabled = chosen === undefined;

  const ignored = ignore.value.split(",").flatMap(toColumn);
  const table = { label: chosen, ignore: ignored.length > 0 ? ignored : undefined };
  return { table, ...(models[model.value] as Omit<Recipe, "table">) };
}

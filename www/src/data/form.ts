/** The visitor's choices, and the controls that show them. A choice is kept here at once, so no late reply undoes it. */
import type { Column, TableSurvey } from "hebb";
import { byId } from "../shell.js";
import { showColumns } from "./columns.js";
import type { Choices, ColumnReport, Task, Use } from "./messages.js";
import { nameOf } from "./words.js";

const label = byId("label", HTMLSelectElement);
const task = byId("task", HTMLSelectElement);
const clusters = byId("clusters", HTMLInputElement);
const format = byId("format", HTMLFormElement);

let choices: Choices = { format: {}, clusters: clusters.valueAsNumber, uses: new Map() };
let columns: Column[] = [];
let shownLabel: Column | null | undefined;
let changed = (): void => undefined;

function changeUse(column: Column, use?: Use): void {
  if (use) choices.uses.set(column, use);
  else choices.uses.delete(column);
  changed();
}

function listColumns(reports: readonly ColumnReport[] = []): void {
  showColumns({ columns, label: shownLabel, uses: choices.uses, reports, onChange: changeUse });
}

function showTask(shown: Task | undefined): void {
  task.value = shown ?? "";
  byId("clusters-field", HTMLElement).hidden = shown !== "clusters";
}

function forgetColumns(): void {
  choices.label = shownLabel = undefined;
  choices.uses.clear();
  columns = [];
  label.replaceChildren();
  listColumns();
}

/** Starts afresh for a new file. */
export function resetChoices(knownLabel?: Column): void {
  format.reset();
  choices = { format: {}, clusters: choices.clusters, uses: new Map() };
  forgetColumns();
  choices.label = knownLabel;
  byId("supervised", HTMLOptGroupElement).disabled = false;
  showTask(undefined);
}

export const readChoices = (): Choices => structuredClone(choices);

export function showSurvey(survey: TableSurvey, shownTask: Task): void {
  ({ columns, label: shownLabel } = survey);
  const options = columns.map((column, j) => new Option(nameOf(column), String(j), false, column === shownLabel));
  label.replaceChildren(new Option("No label", "none"), ...options);
  byId("supervised", HTMLOptGroupElement).disabled = shownLabel === null;
  showTask(shownTask);
  listColumns();
}

/** Once a model has learned, the label stays as it is, whatever becomes of the other columns. */
export function showReports(reports: readonly ColumnReport[]): void {
  choices.label = shownLabel;
  listColumns(reports);
}

/** Unfolds the controls that a message names. */
export function revealControls(message: string): void {
  for (const section of document.querySelectorAll<HTMLDetailsElement>("details[data-name]")) {
    if (message.includes(`under ${section.dataset.name ?? ""}`)) section.open = true;
  }
}

function readFormat(): Choices["format"] {
  const { header, ...rest } = Object.fromEntries([...new FormData(format)].filter(([, value]) => value !== ""));
  return { ...rest, header: header === undefined ? undefined : header === "yes" };
}

export function onChoice(listener: () => void): void {
  changed = listener;
  label.onchange = () => {
    choices.label = columns[Number(label.value)] ?? null;
    choices.task = undefined;
    changed();
  };
  task.onchange = () => {
    choices.task = task.value as Task;
    showTask(choices.task);
    changed();
  };
  clusters.onchange = () => {
    if (!clusters.reportValidity()) return;
    choices.clusters = clusters.valueAsNumber;
    changed();
  };
  format.onchange = ({ target }) => {
    choices.format = readFormat();
    if ((target as HTMLSelectElement).name !== "decimal") forgetColumns(); // the others may change their names
    changed();
  };
}

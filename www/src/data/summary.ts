/** The headline figure and the notes. */
import type { Evaluation, RegressionEvaluation } from "hebb";
import { byId, element } from "../shell.js";
import { inPageWords } from "./advice.js";
import type { Frame, Outcome } from "./messages.js";
import { usedColumns } from "./numbering.js";
import { asSentence, count, percent, spell, whole } from "./words.js";

export function showHeadline(title: string, figure: string, remark: string): void {
  byId("headline-title", HTMLElement).textContent = title;
  byId("headline", HTMLElement).textContent = figure;
  byId("headline-note", HTMLElement).textContent = remark;
}

const list = byId("note-list", HTMLElement);

function addNotes(texts: readonly string[]): void {
  list.append(...texts.map((text) => element("li", {}, asSentence(inPageWords(text)))));
  const link = byId("to-notes", HTMLElement);
  link.hidden = byId("notes", HTMLElement).hidden = list.childElementCount === 0;
  link.textContent = byId("notes-title", HTMLElement).textContent =
    `${count(list.childElementCount, "note")} on your data`;
}

export function clearSummary(name: string): void {
  byId("summary", HTMLElement).textContent = name;
  list.replaceChildren();
  addNotes([]);
}

export function showEvaluation(evaluation: Evaluation | RegressionEvaluation): void {
  const tested = `in ${evaluation.folds.length} folds, from fits that never saw them.`;
  if ("confusion" in evaluation) {
    const { accuracy, right, rows, balancedAccuracy, precision, auc, logLoss } = evaluation;
    const remarks = [
      `${whole.format(right)} of ${whole.format(rows)} rows right, ${tested}`,
      `Balanced accuracy ${percent.format(balancedAccuracy)}, precision ${percent.format(precision)},`,
      `AUC ${auc.toFixed(3)}, log loss ${logLoss.toFixed(3)}.`,
    ];
    showHeadline("Held-out accuracy", percent.format(accuracy), remarks.join(" "));
  } else {
    const { r2, rows, rmse, mae } = evaluation;
    const errors = `RMS error ${spell(rmse)}, mean absolute error ${spell(mae)}.`;
    showHeadline("Held-out R²", r2.toFixed(3), `${count(rows, "row")} predicted, ${tested} ${errors}`);
  }
  // The other notes of an evaluation repeat those of the fit.
  addNotes(evaluation.notes.filter(({ code }) => code === "folds").map(({ text }) => `in cross-validation, ${text}`));
}

export function showSummary(name: string, outcome: Outcome, frame: Frame | undefined): void {
  const { rows, columns, details, notes, anomalies, clusterSizes } = outcome;
  const used = usedColumns(columns).length;
  const some = details.length < rows ? `, ${whole.format(details.length)} rows drawn` : "";
  byId("summary", HTMLElement).textContent = `${name}: ${count(rows, "row")} × ${count(used, "column")}${some}`;
  addNotes(notes);
  if (anomalies) {
    const remark = `An anomaly scores above ${spell(anomalies.threshold)}. About 1 in 100 new, ordinary rows does so by chance.`;
    showHeadline("Anomalies", whole.format(anomalies.count), remark);
  } else if (clusterSizes) {
    const sizes = clusterSizes.map((size) => whole.format(size));
    showHeadline("Clusters", String(sizes.length), `They have ${new Intl.ListFormat("en-GB").format(sizes)} rows.`);
  } else if (frame?.scene.explainedVarianceRatio) {
    const [first = 0, second = 0] = frame.scene.explainedVarianceRatio;
    showHeadline("Variance in the picture", percent.format(first + second), "The share in the first two directions.");
  } else if (frame?.weights) {
    const { length } = frame.weights.components;
    showHeadline("Independent components", String(length), "The directions least like a bell curve.");
  } else {
    showHeadline("Testing", "…", "The test is on rows that are kept out of training.");
  }
}

/** The smaller pictures and the words around the map. */
import { components, confusionMatrix, explainedVariance, learningCurve, relevances } from "hebb/plot";
import type { Figure, Options } from "hebb/plot";
import type { Evaluation, Progress } from "hebb";
import { byId, element, palette } from "../shell.js";
import type { Detail, Frame, Outcome } from "./messages.js";

const percent = new Intl.NumberFormat("en", { style: "percent", maximumFractionDigits: 1 });
const brief = new Intl.NumberFormat("en", { maximumSignificantDigits: 4 });
const whole = new Intl.NumberFormat("en");

/** A quick fit reports too few states to make a curve. */
const FEWEST_STATES = 4;

const note = (text: string): HTMLElement => element("p", { className: "note" }, text);
const asSentence = (text: string): string => `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;

/** Fills a card with a plot of its width, or hides the card. */
function panel(id: string, plot: ((options: Options) => Figure) | false | undefined): void {
  const holder = byId(id, HTMLElement);
  (holder.parentElement as HTMLElement).hidden = !plot;
  if (!plot) holder.replaceChildren();
  else
    queueMicrotask(() => {
      holder.replaceChildren(plot({ width: holder.clientWidth, palette }));
    });
}

/** Plots are drawn once all the cards are in place, since the cards share a row. */
export function drawPanels(
  frame: Frame | undefined,
  curve: readonly Progress[],
  evaluation: Evaluation | undefined,
): void {
  const { relevancesByColumn, explainedVarianceRatio, components: vectors } = frame ?? {};
  panel("relevances", relevancesByColumn && ((size) => relevances({ relevancesByColumn }, { ...size, top: 10 })));
  panel("variance", explainedVarianceRatio && ((size) => explainedVariance({ explainedVarianceRatio }, size)));
  panel("components", vectors && ((size) => components({ components: vectors }, size)));
  panel("curve", curve.length >= FEWEST_STATES && ((size) => learningCurve(curve, size)));
  panel("confusion", evaluation && ((size) => confusionMatrix(evaluation, size)));
}

export function showHeadline(title: string, figure: string, remark: string): void {
  byId("headline-title", HTMLElement).textContent = title;
  byId("headline", HTMLElement).textContent = figure;
  byId("headline-note", HTMLElement).textContent = remark;
}

export function showAccuracy(evaluation: Evaluation): void {
  const { accuracy, right, rows, folds, balancedAccuracy, precision, auc, logLoss, notes } = evaluation;
  const remarks = [
    `${whole.format(right)} of ${whole.format(rows)} rows right, in ${folds.length} folds, from fits that never saw them.`,
    `Balanced accuracy ${percent.format(balancedAccuracy)}, precision ${percent.format(precision)},`,
    `AUC ${auc.toFixed(3)}, log loss ${logLoss.toFixed(3)}.`,
  ];
  showHeadline("Held-out accuracy", percent.format(accuracy), remarks.join(" "));
  // The other notes of an evaluation repeat those of the fit.
  const onFolds = notes.filter(({ code }) => code === "folds");
  byId("notes", HTMLElement).append(...onFolds.map(({ text }) => note(`In cross-validation, ${text}.`)));
}

export function showSummary(name: string, outcome: Outcome, frame: Frame | undefined): void {
  const { rows, cols, details, notes } = outcome;
  const some = details.length < rows ? `, ${whole.format(details.length)} rows drawn` : "";
  byId("summary", HTMLElement).textContent = `${name}: ${whole.format(rows)} rows × ${cols} columns${some}`;
  byId("notes", HTMLElement).replaceChildren(...notes.map((text) => note(asSentence(text))));
  if (frame?.explainedVarianceRatio) {
    const [first = 0, second = 0] = frame.explainedVarianceRatio;
    showHeadline("Variance in the picture", percent.format(first + second), "The share in the first two directions.");
  } else if (frame?.components) {
    showHeadline("Independent components", String(frame.components.length), "The directions least like a bell curve.");
  } else {
    showHeadline("Held-out accuracy", "…", "Testing on rows that are kept out of training.");
  }
}

function reasonList({ reasons }: NonNullable<Detail["verdict"]>): HTMLElement {
  const largest = Math.abs(reasons[0]?.share ?? 0) || 1;
  const items = reasons.map(({ text, share }) => {
    const name = element("span", {}, text);
    const size = element("b", {}, percent.format(share));
    const item = element("li", { className: share < 0 ? "against" : "" }, name, size);
    item.style.setProperty("--length", `${(100 * Math.abs(share)) / largest}%`);
    return item;
  });
  return element("ul", { className: "reasons" }, ...items);
}

export function showDetail({ row, label, score, verdict }: Detail): void {
  const title = element("h2", {}, `Row ${row + 1}${label === undefined ? "" : `, labelled ${label}`}`);
  const parts: HTMLElement[] = [title];
  if (verdict) {
    const answer = element("strong", {}, String(verdict.winner.label));
    parts.push(element("p", {}, "Predicted ", answer));
    parts.push(
      note(`Probability: ${verdict.probability > 0.999 ? "over 99.9%" : percent.format(verdict.probability)}`),
    );
    if (verdict.rival) parts.push(note(`Share of its lead over ${verdict.rival.label}:`), reasonList(verdict));
  } else {
    parts.push(note(`Squared error when it is rebuilt from the components: ${brief.format(score)}`));
  }
  byId("detail", HTMLElement).replaceChildren(...parts);
}

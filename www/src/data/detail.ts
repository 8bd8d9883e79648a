/** The explanation of one row. */
import type { Reason } from "hebb";
import { byId, element } from "../shell.js";
import type { Detail, Task } from "./messages.js";
import { note, percent, spell, spellAnswer } from "./words.js";

function reasonList(reasons: readonly Reason[]): HTMLElement {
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

const ANSWER_WORDS: Partial<Record<Task, string>> = { clusters: "In cluster ", anomalies: "Verdict: " };

export function showDetail({ row, label, prediction, probability, rival, score, reasons }: Detail, task: Task): void {
  const labelled = label === undefined ? "" : label === null ? ", without a label" : `, labelled ${label}`;
  const parts = [element("h2", {}, `Row ${row + 1}${labelled}`) as HTMLElement];
  if (prediction !== undefined) {
    const answer = element("strong", {}, spellAnswer(prediction) || "nothing");
    parts.push(element("p", {}, ANSWER_WORDS[task] ?? "Predicted ", answer));
  }
  if (probability !== undefined) {
    parts.push(note(`Probability: ${probability > 0.999 ? "over 99.9%" : percent.format(probability)}`));
    if (rival !== undefined) parts.push(note(`Share of its lead over ${rival}:`), reasonList(reasons));
  } else if (reasons.length > 0) {
    parts.push(note(`How unusual it is: ${spell(score)}. Share of that score:`), reasonList(reasons));
  }
  byId("detail", HTMLElement).replaceChildren(...parts);
}

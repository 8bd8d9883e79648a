/** Lists a file's columns, and the one that the reader takes for its label. */
import type { Hebb } from "hebb";
import type { Survey } from "./messages.js";

export function survey(hebb: Hebb, bytes: ArrayBuffer): Survey {
  const { cols, columns, textColumns, notes } = hebb.readTable(bytes, { guessLabel: true });
  const label = notes.findLast(({ code }) => code === "label")?.column;
  const others = label === undefined ? textColumns : [label, ...textColumns];
  if (columns) return { columns: [...others, ...columns], label };
  // Empty columns are in no count, so the label or a column of text may lie beyond their sum.
  const width = Math.max(cols + others.length, ...others.map(Number));
  const numbers = Array.from({ length: width }, (_, j) => j + 1);
  return { columns: numbers, label: label === undefined ? undefined : Number(label) };
}

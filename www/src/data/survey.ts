/** Lists a file's columns, and suggests the one that holds its classes. */
import type { Column, Hebb, Label } from "hebb";
import type { Survey } from "./messages.js";

const USUAL_NAME = /^(label|class|target|species|category)$/i;
const MOST_NUMBERED_CLASSES = 20;

/** Classes repeat, unlike names and measurements. */
function areClasses(labels: readonly Label[]): boolean {
  const classes = [...new Set(labels)];
  if (classes.length < 2 || classes.length > labels.length / 2) return false;
  return typeof classes[0] === "string" || (classes.length <= MOST_NUMBERED_CLASSES && classes.every(Number.isInteger));
}

export function survey(hebb: Hebb, bytes: ArrayBuffer): Survey {
  const table = hebb.readTable(bytes);
  const text = table.textColumns;
  // Empty columns are in neither count, so the last column of text may lie beyond their sum.
  const width = Math.max(table.cols + text.length, Number(text.at(-1) ?? 0));
  const columns = table.columns ? [...text, ...table.columns] : Array.from({ length: width }, (_, j) => j + 1);
  const holdsClasses = (label: Column): boolean => {
    try {
      return areClasses(hebb.readTable(bytes, { label }).labels ?? []);
    } catch {
      return false; // too many classes, or no other column
    }
  };
  const named = columns.find((column) => USUAL_NAME.test(String(column)));
  return { columns, label: named ?? [...text.toReversed(), ...columns.slice(-1)].find(holdsClasses) };
}

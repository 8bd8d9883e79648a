/** Lists a file's columns, and suggests the one that holds its classes. */
import type { Column, Hebb, Label, Table } from "hebb";
import type { Survey } from "./messages.js";

const USUAL_NAME = /^(label|class|target|species|category)$/i;
const MOST_NUMBERED_CLASSES = 20;

/** The reader names columns of text only in its notes. */
function textColumns({ notes }: Table): Column[] {
  return notes.flatMap((note) => {
    const name = /^left out column (\d+|"(?:[^"\\]|\\["\\/bfnrtu])*"), which holds text/.exec(note)?.[1];
    return name === undefined ? [] : [JSON.parse(name) as Column];
  });
}

/** Classes repeat, unlike names and measurements. */
function areClasses(labels: readonly Label[]): boolean {
  const classes = [...new Set(labels)];
  if (classes.length < 2 || classes.length > labels.length / 2) return false;
  return typeof classes[0] === "string" || (classes.length <= MOST_NUMBERED_CLASSES && classes.every(Number.isInteger));
}

export function survey(hebb: Hebb, bytes: ArrayBuffer): Survey {
  const table = hebb.readTable(bytes);
  const text = textColumns(table);
  const columns = table.columns
    ? [...text, ...table.columns]
    : Array.from({ length: table.cols + text.length }, (_, j) => j + 1);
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

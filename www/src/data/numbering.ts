/** In a file without a header, a model counts only the columns that it was given. The page counts as the file does. */
import type { Column } from "hebb";
import type { ColumnReport } from "./messages.js";

export function usedColumns(reports: readonly ColumnReport[]): Column[] {
  return reports.filter(({ use }) => use !== "out").map(({ column }) => column);
}

/** Changes the first "column 2" of a text to the file's number for the second of `columns`. */
export function renumber(text: string, columns: readonly Column[]): string {
  if (typeof columns[0] !== "number") return text;
  return text.replace(/\bcolumn (\d+)/, (_, place: string) => `column ${columns[Number(place) - 1] ?? place}`);
}

export function renumberKeys(byColumn: Record<string, number>, columns: readonly Column[]): Record<string, number> {
  if (typeof columns[0] !== "number") return byColumn;
  return Object.fromEntries(
    Object.entries(byColumn).map(([place, value]) => [renumber(`column ${place}`, columns), value]),
  );
}

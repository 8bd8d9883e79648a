/** Gathers what the reader and the model have said of each column. */
import type { Column, Info, Note, Table, TableSurvey } from "hebb";
import type { Choices, ColumnReport, Outcome } from "./messages.js";
import { renumber } from "./numbering.js";

/** The codes of the notes that leave a column out. */
const REASONS: Record<string, string> = {
  id: "It holds ids.",
  time: "It holds dates or times.",
  text: "It holds text.",
  empty: "It is empty.",
};

function codesByColumn(notes: readonly Note[]): Map<string | undefined, string> {
  return new Map(notes.filter(({ code }) => code in REASONS).map(({ column, code }) => [column, code]));
}

/** `notes` are those of the fit, which begin with the reader's. */
export function reportFit(
  survey: TableSurvey,
  { uses }: Choices,
  table: Table,
  notes: readonly Note[],
  info: Info,
): Pick<Outcome, "columns" | "notes"> {
  const modelNotes = notes.slice(table.notes.length);
  const codes = codesByColumn(table.notes);
  const others = survey.columns.filter((column) => column !== survey.label);
  const given = others.filter((column) => uses.get(column) !== "out" && !codes.has(String(column)));
  const named = typeof given[0] === "string";
  for (const [key, code] of codesByColumn(modelNotes)) codes.set(named ? key : String(given[Number(key) - 1]), code);
  const used = info.columns ?? given.filter((column) => !codes.has(String(column)));
  const places = new Map<Column, number>(used.map((column, place) => [column, place]));

  function report(column: Column): ColumnReport {
    const code = codes.get(String(column));
    const mayBeNumber = uses.has(column) || code === "time" || !table.textColumns.includes(column);
    const place = places.get(column);
    if (place === undefined) {
      const remark = uses.get(column) === "out" ? "You left it out." : (REASONS[code ?? ""] ?? "");
      return { column, use: "out", mayBeNumber, remark };
    }
    const words = info.categories?.[place];
    if (!words) return { column, use: "number", mayBeNumber, remark: "" };
    return { column, use: "category", mayBeNumber, remark: words.length === 1 ? "1 value" : `${words.length} values` };
  }

  return {
    columns: others.map(report),
    notes: [...table.notes.map(({ text }) => text), ...modelNotes.map(({ text }) => renumber(text, given))],
  };
}

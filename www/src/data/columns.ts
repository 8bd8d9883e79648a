/** The list of the file's columns, which shows how each was read and lets the visitor change that. */
import type { Column } from "hebb";
import { byId, element } from "../shell.js";
import type { ColumnReport, Use } from "./messages.js";
import { count, nameOf, note } from "./words.js";

const MOST_LISTED = 100;
const MOST_WITHOUT_SEARCH = 20;
const USES: Record<Use, string> = { number: "Number", category: "Category", out: "Left out" };

const list = byId("columns", HTMLElement);
const search = byId("find-column", HTMLInputElement);

export interface ColumnsView {
  columns: readonly Column[];
  label?: Column | null;
  /** The visitor's choices. */
  uses: ReadonlyMap<Column, Use>;
  /** Empty until a model has learned. */
  reports: readonly ColumnReport[];
  /** Without `use`, the model is to decide again. */
  onChange: (column: Column, use?: Use) => void;
}

function item(column: Column, report: ColumnReport | undefined, { label, uses, onChange }: ColumnsView): HTMLElement {
  const name = element("span", {}, nameOf(column));
  if (column === label) return element("li", {}, element("div", {}, name, element("b", {}, "Label")));
  const options = Object.entries(USES).map(([value, text]) =>
    element("option", { value, text, disabled: value === "number" && report?.mayBeNumber === false }),
  );
  if (!report || uses.has(column)) options.push(new Option("Automatic", ""));
  const select = element("select", { name: String(column), ariaLabel: nameOf(column) }, ...options);
  select.value = report?.use ?? uses.get(column) ?? "";
  select.onchange = () => {
    onChange(column, (select.value || undefined) as Use | undefined);
  };
  if (report?.remark) name.append(element("small", {}, report.remark));
  return element("li", { className: select.value }, element("label", {}, name, select));
}

export function showColumns(view: ColumnsView): void {
  const { columns, reports } = view;
  search.hidden = columns.length <= MOST_WITHOUT_SEARCH;
  if (search.hidden) search.value = "";
  search.oninput = () => {
    showColumns(view);
  };
  const found = columns.filter((column) => nameOf(column).toLowerCase().includes(search.value.toLowerCase()));
  const byColumn = new Map(reports.map((report) => [report.column, report]));
  const items = found.slice(0, MOST_LISTED).map((column) => item(column, byColumn.get(column), view));
  const more = found.length - items.length;
  if (more > 0) items.push(element("li", {}, note(`Search to find ${count(more, "more column")}.`)));

  const focused = list.querySelector<HTMLSelectElement>("select:focus")?.name;
  const { scrollTop } = list;
  list.replaceChildren(...items);
  list.scrollTop = scrollTop;
  [...list.querySelectorAll("select")].find(({ name }) => name === focused)?.focus({ preventScroll: true });

  const out = reports.filter(({ use }) => use === "out").length;
  byId("columns-count", HTMLElement).textContent =
    reports.length > 0 ? `${reports.length - out} used, ${out} left out` : "";
}

/** The list of examples, by label. */
import { button, element } from "../shell.js";
import { countExamples, type Example, type ExampleKind } from "./example.js";

export interface ListActions {
  rename(from: string, to: string): void;
  removeLabel(label: string): void;
  removeExample(id: string, label: string): void;
}

/** Puts a field for the new name in the place of a label's heading. */
function startRenaming(heading: HTMLElement, label: string, actions: ListActions): void {
  const field = element("input", { type: "text", value: label, ariaLabel: `New name for ${label}` });
  const cancel = (): void => {
    form.replaceWith(heading);
    heading.querySelector("button")?.focus();
  };
  const form = element("form", { className: "row" }, field, element("button", {}, "Save"), button("Cancel", cancel));
  form.onsubmit = (event) => {
    event.preventDefault();
    actions.rename(label, field.value);
  };
  field.onkeydown = ({ key }) => {
    if (key === "Escape") cancel();
  };
  heading.replaceWith(form);
  field.focus();
  field.select();
}

function labelHeading(label: string, count: number, actions: ListActions): HTMLElement {
  const rename = (): void => {
    startRenaming(heading, label, actions);
  };
  const remove = (): void => {
    actions.removeLabel(label);
  };
  const heading = element(
    "div",
    { className: "row" },
    element("p", {}, element("strong", {}, label), element("span", { className: "note" }, countExamples(count))),
    button("Rename", rename, `Rename ${label}`),
    button("Remove", remove, `Remove ${label}`),
  );
  return heading;
}

export function listItems<Data>(
  examples: Map<string, Example<Data>>,
  kind: ExampleKind<Data>,
  actions: ListActions,
): HTMLLIElement[] {
  const labels = new Set([...examples.values()].map(({ label }) => label));
  return [...labels].map((label) => {
    const own = [...examples].filter(([, example]) => example.label === label);
    const thumbnails = own.map(([id, { data }], i) => {
      const onclick = (): void => {
        actions.removeExample(id, label);
      };
      const ariaLabel = `Remove example ${i + 1} of ${label}`;
      return element("button", { className: "thumbnail", title: "Remove", ariaLabel, onclick }, kind.picture(data));
    });
    const heading = labelHeading(label, own.length, actions);
    return element("li", {}, heading, element("div", { className: "row" }, ...thumbnails));
  });
}

/** What a model shows of itself in a console or a notebook. */
import type { Model } from "./model.js";
import { describePrototypes } from "./plot/prototypes.js";

export interface Summary {
  title: string;
  facts: [name: string, value: string][];
}

/** How many items of a list are shown. */
const SHOWN = 6;
/** The same for a list within a list. */
const FEW = 3;

function brief(items: readonly string[], most = SHOWN): string {
  const shown = items.slice(0, most).join(", ");
  return items.length > most ? `${shown} and ${items.length - most} more` : shown;
}

/** Quoting also keeps a name's control characters from a terminal. */
const quote = (name: unknown): string => JSON.stringify(name);
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

export function summarize(model: Model): Summary {
  const { kind, trained, rows, cols, columns, categories, classes, properties } = model.info();
  const name = kind.toUpperCase();
  if (!trained) return { title: `${name}, untrained`, facts: [] };
  const facts: Summary["facts"] = [];
  const add = (fact: string, property: string, show: (values: number[]) => string): void => {
    if (properties.includes(property)) facts.push([fact, show(model.property(property) as number[])]);
  };
  const column = (j: number): string => (columns ? quote(columns[j]) : `column ${j + 1}`);
  if (columns) facts.push(["columns", brief(columns.map(quote))]);
  if (categories) {
    const lists = categories.flatMap((words, j) => (words ? [`${column(j)} (${brief(words.map(quote), FEW)})`] : []));
    facts.push(["categories", brief(lists)]);
  }
  if (classes?.length) facts.push(["classes", brief(classes.map(quote))]);
  add("components", "components", ({ length }) => String(length));
  add("explained variance", "explainedVarianceRatio", (shares) => brief(shares.map(percent)));
  add("prototypes", "prototypeClasses", ({ length }) => String(length));
  add("most relevant", "relevances", (shares) => {
    const ranked = [...shares.entries()].sort((a, b) => b[1] - a[1]);
    return brief(ranked.map(([j, share]) => `${column(j)} ${percent(share)}`));
  });
  if (categories && properties.includes("prototypes")) {
    describePrototypes(model, FEW)
      .slice(0, SHOWN)
      .forEach((text, i) => facts.push([`prototype ${i + 1}`, quote(text)]));
  }
  return { title: `${name}, trained on ${rows} × ${cols} values`, facts };
}

export function asText({ title, facts }: Summary): string {
  return [title, ...facts.map(([name, value]) => `  ${name}: ${value}`)].join("\n");
}

const escape = (text: string): string => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

export function asHTML({ title, facts }: Summary): string {
  const rows = facts.map(([name, value]) => `<tr><th>${name}</th><td>${escape(value)}</td></tr>`);
  // The classes keep Jupyter from typesetting what lies between dollar signs.
  return `<table class="tex2jax_ignore mathjax_ignore"><caption>${title}</caption>${rows.join("")}</table>`;
}

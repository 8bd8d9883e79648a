/** What a model shows of itself in a console or a notebook. */

export interface Summary {
  title: string;
  facts: [name: string, value: string][];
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

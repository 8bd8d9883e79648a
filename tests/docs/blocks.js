import { readdirSync, readFileSync } from "node:fs";
import { root } from "../support/samples.js";

export const pages = [
  "README.md",
  ...readdirSync(new URL("docs/", root), { recursive: true })
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

/** The fenced blocks of a page, in order. */
export function blocks(page) {
  const text = readFileSync(new URL(page, root), "utf8");
  return Array.from(text.matchAll(/^ *```(.*)\n([^]*?)^ *```$/gm), ({ 1: language, 2: code, index }) => ({
    page,
    line: text.slice(0, index).split("\n").length,
    language,
    code,
  }));
}

/** The one block of a page that holds some text. */
export function blockWith(page, text) {
  const found = blocks(page).filter(({ code }) => code.includes(text));
  if (found.length !== 1) throw new Error(`${page} has ${found.length} blocks that hold ${text}`);
  return found[0];
}

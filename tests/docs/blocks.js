import { readdirSync, readFileSync } from "node:fs";
import { root } from "../support/samples.js";

const fence = /^ *```(.*)\n([^]*?)^ *```$/gm;

const read = (page) => readFileSync(new URL(page, root), "utf8");

const markdownIn = (folder, options) =>
  readdirSync(new URL(folder, root), options)
    .filter((name) => name.endsWith(".md"))
    .map((name) => folder + name);

/** The Markdown pages: those at the root, such as the changelog, and the rest. */
export const pages = [
  ...markdownIn(""),
  ...markdownIn("docs/", { recursive: true }),
  ...markdownIn("samples/"),
  ...markdownIn("tests/"),
];

/** The text of a page without its fenced blocks. */
export const prose = (page) => read(page).replace(fence, "");

/** The fenced blocks of a page, in order. */
export function blocks(page) {
  const text = read(page);
  return Array.from(text.matchAll(fence), ({ 1: language, 2: code, index }) => ({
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

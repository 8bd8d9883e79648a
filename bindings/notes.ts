import type { Note } from "./types.js";

function text(this: Note): string {
  return this.text;
}

/** Lets notes print as their text. The method is not enumerable, so they stay plain data. */
export function printable(notes: Note[] = []): Note[] {
  return notes.map((note) => Object.defineProperty({ ...note }, "toString", { value: text }));
}

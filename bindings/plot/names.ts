/** Fits the names of columns and classes into little room. */

/** The width of a usual letter at the plots' font size, in pixels. */
export const LETTER_WIDTH = 7.2;

const WIDE = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Emoji_Presentation}…MW%@]/u;
const IN_WORD = /[\p{L}\p{N}]/u;

/** The width of a text, in usual letters. A document in Node cannot measure it. */
export function lengthOf(text: string): number {
  const width = (letter: string): number => (WIDE.test(letter) ? 1.7 : /[\p{Lu}mw]/u.test(letter) ? 1.25 : 1);
  return Array.from(text).reduce((sum, letter) => sum + width(letter), 0);
}

/** For each of some different names, the positions at which another name parts from it. */
function forksOf(names: readonly string[][]): number[][] {
  const forks = names.map((): number[] => []);
  // The names of a group are alike before this position.
  let groups = [[...names.keys()]];
  for (let position = 0; groups.length > 0; position++) {
    groups = groups.flatMap((group) => {
      const parts = new Map(group.map((i): [string | undefined, number[]] => [names[i]?.[position], []]));
      for (const i of group) {
        parts.get(names[i]?.[position])?.push(i);
        if (parts.size > 1) forks[i]?.push(position);
      }
      return [...parts.values()].filter((part) => part.length > 1);
    });
  }
  return forks;
}

/** Keeps `reach` letters at the start and from each fork, with as many before a fork as belong to its word. */
function excerpt(letters: readonly string[], forks: readonly number[], reach: number): string {
  const kept = letters.map(() => false);
  for (const fork of [0, ...forks]) {
    let start = fork;
    while (start > fork - reach + 1 && IN_WORD.test(letters[start - 1] ?? "")) start--;
    kept.fill(true, start, fork + reach);
  }
  const parts = letters.map((letter, i) => (kept[i] ? letter : kept[i - 1] ? "…" : ""));
  return parts.join("").replace(/ ?… ?/g, "…");
}

function cut(letters: readonly string[], forks: readonly number[], most: number): string {
  for (let reach = Math.floor(most); reach > 0; reach--) {
    const text = excerpt(letters, forks, reach);
    if (lengthOf(text) <= most) return text;
  }
  return forks.length > 0 ? cut(letters, forks.slice(1), most) : excerpt(letters, [], 1);
}

/** Cuts names to about `most` letters, keeping the parts in which they differ. Any that still look alike get a number. */
export function abbreviate(names: Iterable<unknown>, most: number): (name: unknown) => string {
  const whole = [...new Set(Array.from(names, String))];
  const spelt = whole.map((name) => Array.from(name));
  const forks = forksOf(spelt);
  const counts = new Map<string, number>();
  const short = new Map<string, string>();
  whole.forEach((name, i) => {
    const text = lengthOf(name) <= most ? name : cut(spelt[i] as string[], forks[i] as number[], most);
    const count = (counts.get(text) ?? 0) + 1;
    counts.set(text, count);
    short.set(name, count > 1 ? `${text}#${count}` : text);
  });
  return (name) => short.get(String(name)) ?? String(name);
}

/** The margin that some texts need beside an axis, in pixels. */
export function roomFor(texts: readonly unknown[]): number {
  return 16 + LETTER_WIDTH * texts.reduce<number>((most, text) => Math.max(most, lengthOf(String(text))), 1);
}

/** An axis of names that leaves over half of the plot's width to the marks, and the margin that it needs. */
export function nameAxis(
  names: readonly unknown[],
  width = 640,
): { tickFormat: (name: unknown) => string; room: number } {
  const tickFormat = abbreviate(names, Math.floor(width / 18));
  return { tickFormat, room: roomFor(names.map(tickFormat)) };
}

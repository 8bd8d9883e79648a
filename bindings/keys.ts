/** Finds the keys that some objects spell in one way, and others in another. */
import { HebbError } from "./errors.js";
import { isItem } from "./values.js";

/** For each key, all the spellings of its column, in the order of their first rows. */
export type Spellings = Map<string, string[]>;

/** Drops what the module passes over in a name: letter case, and marks other than those within or before a number. */
function fold(key: string): string {
  const marked = key
    .trim()
    .toLowerCase()
    .replace(/[\s_.-]+/g, ".");
  return marked.replace(/\.(?!\d)/g, "").replace(/(\D)\./g, "$1");
}

/** Keys that come first in one object are different columns, however alike they are. */
export function findSpellings(list: readonly unknown[]): Spellings {
  const spellings: Spellings = new Map();
  const byFold = new Map<string, { row: number; keys: string[] }>();
  list.forEach((item, row) => {
    if (!isItem(item)) return;
    for (const key in item) {
      let keys = spellings.get(key);
      if (!keys) {
        const earlier = byFold.get(fold(key));
        keys = earlier && earlier.row < row ? earlier.keys : [];
        keys.push(key);
        spellings.set(key, keys);
        if (!earlier) byFold.set(fold(key), { row, keys });
      }
      if (keys.length > 1 && keys.some((other) => other !== key && other in item)) {
        const advice = "rename one, or give both to the first row";
        throw new HebbError(
          "shape",
          `row ${row + 1} has two spellings of the key ${JSON.stringify(keys[0])}: ${advice}`,
        );
      }
    }
  });
  return spellings;
}

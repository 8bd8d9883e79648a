/** Gives one way to reach the cells of arrays of objects, and of the tables of Apache Arrow and Arquero. */
import { arrowColumns, type Vector } from "./arrow.js";
import { HebbError, describe } from "./errors.js";
import type { ArqueroTable, DataFrame, Floats } from "./types.js";
import { isItem, type Item } from "./values.js";

export type Cells = (row: number) => unknown;

/** Copies a row to `target[at]`, or returns false if the row needs a closer look. */
export type QuickCopy = (row: number, target: Floats, at: number) => boolean;

export interface Records {
  rows: number;
  /** For objects, the fields of the first. */
  names: readonly string[];
  has: (name: string) => boolean;
  column: (name: string) => Cells;
  /** Lists a row's fields, if they may differ from `names`. */
  otherNames?: (row: number) => string[] | null;
  quickCopy?: (wanted: readonly string[]) => QuickCopy | undefined;
}

export function isDataFrame(input: unknown): input is DataFrame {
  return (
    isItem(input) &&
    ((typeof input.getChild === "function" && "schema" in input) || typeof input.columnNames === "function")
  );
}

function arqueroCells(table: ArqueroTable, name: string): Cells {
  // Unlike the stored column, `array` follows the table's filter and order.
  let values: ArrayLike<unknown> | undefined;
  return (row) => (values ??= table.array(name))[row];
}

export function columnRecords(rows: number, columns: [name: string, cells: Cells][]): Records {
  const byName = new Map<string, Cells>();
  for (const [name, cells] of columns) {
    if (byName.has(name)) throw new HebbError("shape", `the table has two columns named ${JSON.stringify(name)}`);
    byName.set(name, cells);
  }
  return {
    rows,
    names: [...byName.keys()],
    has: (name) => byName.has(name),
    column: (name) => byName.get(name) as Cells,
  };
}

export function frameRecords(table: DataFrame): Records {
  if ("getChild" in table) {
    const columns = table.schema.fields.flatMap(({ name }) =>
      arrowColumns(name, table.getChild(name as never) as Vector),
    );
    return columnRecords(table.numRows, columns);
  }
  return columnRecords(
    table.numRows(),
    table.columnNames().map((name) => [name, arqueroCells(table, name)]),
  );
}

/**
 * Copies an object that has just these names in this order, and numbers in those that have a place.
 * Walking its own order is two or three times as fast as looking up each name.
 */
function copyInOrder(item: Item, names: string[], places: Int32Array, target: Floats, start: number): boolean {
  let j = 0;
  for (const name in item) {
    if (j === names.length || name !== names[j]) return false;
    const value = item[name];
    const place = places[j++] as number;
    if (place < 0) continue;
    if (typeof value !== "number") return false;
    target[start + place] = value;
  }
  return j === names.length;
}

/**
 * Gives for each key all its spellings, in the order of their first rows. They differ in letter case, or in marks
 * that are not part of a number. Keys that stand in one object are different columns, and have no spellings.
 */
function findSpellings(list: readonly unknown[]): Map<string, string[]> {
  const byKey = new Map<string, string[]>();
  const byFold = new Map<string, string[]>();
  for (const item of list.filter(isItem)) {
    for (const key in item) {
      if (!byKey.has(key)) {
        const folded = key.toLowerCase().replace(/[\s_.-]+(?!\d)|(?<=\p{L})[\s_.-]+/gu, "");
        const keys = byFold.get(folded) ?? [];
        keys.push(key);
        byFold.set(folded, keys);
        byKey.set(key, keys);
      }
      const keys = byKey.get(key) as string[];
      if (keys.some((other) => other !== key && other in item)) for (const other of keys) byKey.set(other, []);
    }
  }
  return byKey;
}

export function itemRecords(list: readonly unknown[]): Records {
  const at = (row: number): Item => {
    const item = list[row];
    if (isItem(item)) return item;
    throw new HebbError("shape", `row ${row + 1} is ${describe(item)}, but row 1 is an object`);
  };
  const names = Object.keys(at(0));
  let spellings: Map<string, string[]> | undefined;
  const spellingsOf = (name: string): string[] => (spellings ??= findSpellings(list)).get(name) ?? [];
  const lookUp = (item: Item, name: string): unknown =>
    item[name in item ? name : (spellingsOf(name).find((key) => key in item) ?? name)];
  return {
    rows: list.length,
    names,
    has: (name) => list.some((_, row) => name in at(row)),
    // Only a row without the value is worth checking.
    column: (name) => (row) => (list[row] as Item | null)?.[name] ?? lookUp(at(row), name),
    otherNames(row) {
      const item = at(row);
      let j = 0;
      for (const name in item) {
        if (name !== names[j++]) return Object.keys(item).map((key) => spellingsOf(key)[0] ?? key);
      }
      return null;
    },
    quickCopy(wanted) {
      const placeOf = new Map(wanted.map((name, place) => [name, place]));
      const places = Int32Array.from(names, (name) => placeOf.get(name) ?? -1);
      const found = places.filter((place) => place >= 0).length;
      // It walks every field, which pays only if most are wanted.
      if (found < Math.max(wanted.length, names.length / 2)) return undefined;
      return (row, target, start) => copyInOrder(at(row), names, places, target, start);
    },
  };
}

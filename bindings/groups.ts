/** Says which recording or subject each row belongs to. */
import { HebbError } from "./errors.js";
import { asList } from "./values.js";

/** A group as JSON can carry it. Null stands for none. */
function plainGroup(group: unknown): unknown {
  const value = group instanceof Date ? group.getTime() : group;
  if (typeof value === "bigint" || typeof value === "boolean") return String(value);
  return value === undefined || Number.isNaN(value) ? null : value;
}

/** A collection of groups as a plain array. Anything else, such as a column's name, is for the module to judge. */
export function plainGroups(groups: unknown): unknown {
  const list = asList(groups);
  return list ? Array.from(list, plainGroup) : groups;
}

/** FNV-1a, without the sign. */
function hash(text: string): number {
  let sum = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) sum = Math.imul(sum ^ text.charCodeAt(i), 0x1000193);
  return sum >>> 2;
}

/**
 * Codes come from the groups' values, not their order, so that a window can go on in the next call if its group does.
 * A whole number is its own code, as it is in Go.
 */
export function encodeGroups(groups: readonly unknown[], rows: number): Int32Array {
  if (groups.length !== rows) throw new HebbError("shape", `there are ${groups.length} groups for ${rows} rows`);
  const codes = new Map<unknown, number>();
  const taken = new Set<number>();
  return Int32Array.from(groups, (group, i) => {
    let code = codes.get(group);
    if (code !== undefined) return code;
    if (typeof group === "object") throw new HebbError("label", `row ${i + 1} needs a string or a number as its group`);
    code = group === ((group as number) | 0) ? group : hash(JSON.stringify(group));
    while (taken.has(code)) code = (code + 1) | 0;
    codes.set(group, code);
    taken.add(code);
    return code;
  });
}

/** Puts a classifier's prototypes in words. The printed summary uses this too, so it must not import Plot. */
import type { Model } from "../model.js";

/** For each prototype, its class and its values in the `most` relevant columns, such as "yes: sex = female, age = 29". */
export function describePrototypes(model: Model, most: number): string[] {
  const { columns, categories, classes } = model.info();
  const relevances = model.property("relevances") as number[];
  const codes = model.property("prototypeClasses") as number[];
  const ranked = [...relevances.entries()].sort((a, b) => b[1] - a[1]).slice(0, most);
  const describeCell = (j: number, value: number): string => {
    const name = columns?.[j] ?? `column ${j + 1}`;
    const words = categories?.[j];
    if (!words) return `${name} = ${Math.abs(value) < 1000 ? Number(value.toPrecision(3)) : Math.round(value)}`;
    return value < 0 ? `${name} is empty or rare` : `${name} = ${words[value]}`;
  };
  return (model.property("prototypes") as number[][]).map((prototype, i) => {
    const cells = ranked.map(([j]) => describeCell(j, prototype[j] as number));
    return `${classes?.[codes[i] as number]}: ${cells.join(", ")}`;
  });
}

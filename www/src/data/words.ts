/** How the page spells numbers and columns. */
import type { Column, Label } from "hebb";
import { element } from "../shell.js";

export const percent = new Intl.NumberFormat("en", { style: "percent", maximumFractionDigits: 1 });
export const whole = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });
const brief = new Intl.NumberFormat("en", { maximumSignificantDigits: 4 });
const tenths = new Intl.NumberFormat("en", { maximumFractionDigits: 1 });

/** A computed number, to four digits, but with every digit of its whole part. */
export function spell(value: number): string {
  const size = Math.abs(value);
  if (size !== 0 && (size < 1e-4 || size >= 1e15)) return value.toExponential(3);
  return (size < 1000 ? brief : whole).format(value);
}

export function spellAnswer(answer: Label | null): string {
  if (typeof answer !== "number") return answer ?? "";
  return Number.isInteger(answer) ? String(answer) : Number.isNaN(answer) ? "" : spell(answer);
}

export function spellSize({ size }: Blob): string {
  if (size < 1000) return `${size} bytes`;
  return size < 1e6 ? `${tenths.format(size / 1e3)} kB` : `${tenths.format(size / 1e6)} MB`;
}

export const count = (n: number, thing: string): string => `${whole.format(n)} ${thing}${n === 1 ? "" : "s"}`;
export const nameOf = (column: Column): string => (typeof column === "number" ? `Column ${column}` : column);
export const asSentence = (text: string): string => `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
export const note = (text: string): HTMLElement => element("p", { className: "note" }, text);

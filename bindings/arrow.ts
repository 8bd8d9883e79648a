/** Reads the cells of Apache Arrow's vectors as JavaScript values. */
import type { Cells } from "./records.js";

/** What Hebb uses of a vector. */
export interface Vector {
  type: DataType;
  get: (row: number) => unknown;
  isValid: (row: number) => boolean;
  getChildAt: (index: number) => Vector;
}

interface DataType {
  typeId: number;
  dictionary?: DataType;
  scale: number;
  unit: number;
  listSize?: number;
}

/** The numbers of types in Arrow's format. */
const DECIMAL = 7;
const DATE = 8;
const TIME = 9;
const TIMESTAMP = 10;

function cellsOf(vector: Vector): Cells {
  const { typeId, scale, unit } = vector.type.dictionary ?? vector.type;
  const through = (convert: (value: number) => unknown) => (row: number) => {
    const value = vector.get(row) as number | null;
    return value === null ? null : convert(value);
  };
  // A decimal is an object that prints as its digits without the point. Parsing rounds it once, as in a CSV file.
  if (typeId === DECIMAL)
    return through((value) => (typeof value === "object" ? +`${String(value)}e${-scale}` : value));
  if (typeId === DATE || typeId === TIMESTAMP) return through((value) => new Date(value));
  // The units of a time of day are seconds, milliseconds, microseconds and nanoseconds, from 0.
  if (typeId === TIME) return through((value: number | bigint) => new Date((1000 * Number(value)) / 1000 ** unit));
  return (row) => vector.get(row);
}

/** The columns that a vector stands for: itself, or one for each item of a fixed-size list. */
export function arrowColumns(name: string, vector: Vector): [name: string, cells: Cells][] {
  const size = vector.type.listSize;
  if (size === undefined) return [[name, cellsOf(vector)]];
  const parts = arrowColumns("", vector.getChildAt(0));
  return Array.from({ length: size }, (_, k) =>
    parts.map(([suffix, cells]): [string, Cells] => [
      `${name}[${k}]${suffix}`,
      (row) => (vector.isValid(row) ? cells(row * size + k) : null),
    ]),
  ).flat();
}

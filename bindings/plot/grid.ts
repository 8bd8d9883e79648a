/** The grid of a self-organising map. */
import * as Plot from "@observablehq/plot";
import { HebbError } from "../errors.js";
import type { Model } from "../model.js";
import type { Batch, Label } from "../types.js";
import { classScale, coloured, drawWithRamp, isQuantity, rampScale, toClass, type RowLabel } from "./colours.js";
import { abbreviate } from "./names.js";
import { extent } from "./numbers.js";
import { describePrototypes, prototypesOf } from "./prototypes.js";
import { labelsOf, predictionsOf, requirePaired, type LabelOptions } from "./rows.js";
import { draw, SMALLEST_FONT, type Figure } from "./theme.js";

export interface GridOptions extends LabelOptions {
  /** Colours each cell by its prototype's value in this column, given by name or by number from 1. */
  column?: string | number;
}

/** What the cells are coloured by. A cell without a value stays empty. */
interface Shading {
  values: RowLabel[];
  ramp: boolean;
  label: string;
}

const LARGEST_CELL = 64;

const isValue = (value: RowLabel): boolean => value !== undefined && value !== null;

function commonest(labels: readonly Label[]): Label | undefined {
  const counts = new Map<Label, number>();
  for (const label of labels) counts.set(label, (counts.get(label) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

function mean(labels: readonly RowLabel[]): number | undefined {
  const values = labels.filter(Number.isFinite) as number[];
  return values.length > 0 ? values.reduce((sum, value) => sum + value) / values.length : undefined;
}

function byColumn(model: Model, column: string | number): Shading {
  const { columns, cols, categories } = model.info();
  const j = typeof column === "number" ? column - 1 : (columns?.indexOf(column) ?? -1);
  if (!Number.isInteger(j) || j < 0 || j >= cols) {
    throw new HebbError("option", `the model has no column ${JSON.stringify(column)}`);
  }
  const values = prototypesOf(model).map((prototype) => prototype[j]);
  return { values, ramp: !categories?.[j], label: columns?.[j] ?? `Column ${j + 1}` };
}

function byRows(members: readonly number[][], labels: RowLabel[] | null, options: GridOptions): Shading {
  if (!labels) return { values: members.map((rows) => rows.length || undefined), ramp: true, label: "Rows" };
  const ramp = isQuantity(labels, options);
  const values = members.map((rows) => {
    const own = rows.map((i) => labels[i]);
    return ramp ? mean(own) : commonest(own.map(toClass));
  });
  return { values, ramp, label: `Mean ${typeof options.labels === "string" ? options.labels : "label"}` };
}

/** Writes each cell's number of rows, under its class if there is room, since the colours of many classes repeat. */
function cellText(
  members: readonly number[][],
  { values, ramp }: Shading,
  side: number,
  place: Plot.TextOptions,
): Plot.Markish {
  const digits = members.reduce((most, { length }) => Math.max(most, String(length).length), 2);
  const fontSize = Math.min(12, (1.35 * side) / digits);
  if (fontSize < SMALLEST_FONT) return null;
  const short = abbreviate(ramp ? [] : values.filter(isValue), side / (0.62 * fontSize));
  const text = members.map(({ length }, cell) => {
    const count = length > 0 ? String(length) : "";
    if (ramp || !isValue(values[cell])) return count;
    const name = short(values[cell]);
    return count && side > 3 * fontSize ? `${name}\n(${count})` : name;
  });
  const [low, high] = extent(values);
  const ink = values.map((value) => {
    if (!isValue(value)) return "currentColor";
    return ramp && Number(value) < 0.65 * low + 0.35 * high ? "white" : "black";
  });
  const fill = { value: ink, scale: null };
  return Plot.text([...members.keys()], { ...place, text, fontSize, fill, pointerEvents: "none", className: "counts" });
}

/** A cell for each prototype of a map, with the number of rows that it wins. */
export function mapGrid(model: Model, rows: Batch, settings: GridOptions = {}): Figure {
  const { labels, column, width = 640, height = 640, ...options } = settings;
  const { grid } = model.info().options as { grid?: readonly [number, number] };
  if (!grid) throw new HebbError("option", 'this model has no grid: train a vq with the rule "som"');
  const [down, across] = grid;
  const winners = predictionsOf(model, rows, labels) as number[];
  const members = Array.from({ length: down * across }, (): number[] => []);
  winners.forEach((winner, i) => members[winner]?.push(i));
  const given = labelsOf(rows, labels);
  if (given) requirePaired(given, winners, "rows");
  const shading = column === undefined ? byRows(members, given, settings) : byColumn(model, column);
  const { values, ramp, label } = shading;

  const cells = [...members.keys()];
  const filled = cells.filter((cell) => isValue(values[cell]));
  const side = Math.min(settings.width ? Infinity : LARGEST_CELL, width / across, height / down);
  const place = { x: (cell: number) => cell % across, y: (cell: number) => Math.floor(cell / across) };
  const box = { ...place, inset: side / 32, rx: side / 16 };
  const axis = { type: "band", axis: null, padding: 0, round: false } as const;
  const plot = {
    ariaLabel: "The grid of the map",
    width: side * across,
    height: side * down,
    marginTop: 0,
    marginBottom: 0,
    x: axis,
    y: axis,
    marks: [
      Plot.cell(cells, {
        ...box,
        fill: "currentColor",
        fillOpacity: 0.07,
        title: describePrototypes(model),
        className: "cells",
      }),
      Plot.cell(filled, {
        ...box,
        fill: coloured((cell: number) => values[cell]),
        pointerEvents: "none",
        className: "shades",
      }),
      cellText(members, shading, side, place),
    ],
  };
  if (ramp) return drawWithRamp({ ...plot, color: rampScale(values, label) }, options);
  const { color, key } = classScale(
    filled.map((cell) => toClass(values[cell])),
    options,
  );
  return draw({ ...plot, color: { ...color, ...key } }, options);
}

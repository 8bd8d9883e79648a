/** The weights of a projection's components. */
import * as Plot from "@observablehq/plot";
import { HebbError } from "../errors.js";
import type { Model } from "../model.js";
import { drawWithRamp } from "./colours.js";
import { nameAxis, roomFor } from "./names.js";
import { extent, numberAxes, padded, spell, wholeTicks } from "./numbers.js";
import { draw, firstColour, palette, type Figure, type Options } from "./theme.js";

export interface ComponentOptions extends Options {
  /** The rows and columns of one sample. With it, components are images. */
  shape?: readonly [number, number];
  /** Whether to draw curves or bars. The default is curves only for columns that sample a curve. */
  curves?: boolean;
}

interface Components extends Partial<Pick<Model, "info">> {
  components: readonly (readonly number[])[];
  /** The name of each weight, for an object that is not a model. */
  features?: readonly string[] | null;
}

interface Weight {
  component: number;
  column: number;
  weight: number;
}

/** How many features get bars, those with the largest weights. */
const MOST_FEATURES = 24;
const FEWEST_IN_CURVE = 12;
/** The narrowest panel of one component's bars, in pixels. */
const PANEL_WIDTH = 72;

/** The number in each name, such as a wavelength, if the names differ only in that, and it rises or falls throughout. */
function positionsIn(names: readonly string[]): number[] | null {
  const number = /(^-)?\d+(\.\d+)?(?=\D*$)/;
  if (new Set(names.map((name) => name.replace(number, ""))).size > 1) return null;
  const positions = names.map((name) => Number(number.exec(name)?.[0]));
  const steps = positions.slice(1).map((position, i) => position - (positions[i] as number));
  return steps.every((step) => step > 0) || steps.every((step) => step < 0) ? positions : null;
}

/** Whether neighbouring weights are alike: their correlation is about 0.75 or more. */
function isSmooth(weights: readonly number[]): boolean {
  const mean = weights.reduce((sum, weight) => sum + weight) / weights.length;
  const squares = weights.reduce((sum, weight) => sum + (weight - mean) ** 2, 0);
  const jumps = weights.reduce((sum, weight, i) => sum + (weight - (weights[i - 1] ?? weight)) ** 2, 0);
  return jumps < squares / 2;
}

function lines(all: readonly Weight[], positions: readonly number[], noun: string, options: Options): Plot.PlotOptions {
  const range = options.palette ?? palette;
  const count = all.length / positions.length;
  const weights = all.filter(({ component }) => component < range.length);
  const span = extent(positions);
  const title = `Weight${count > range.length ? `, in the first ${range.length} of ${count} components` : ""}`;
  const axes = numberAxes(span, padded([0, ...weights.map(({ weight }) => weight)]), [noun, title], options.width);
  return {
    height: 240,
    ...axes,
    x: positions.every(Number.isInteger) ? wholeTicks(axes.x) : axes.x,
    y: { ...axes.y, grid: true },
    color: { type: "categorical", range, legend: true, tickFormat: (i: number) => `Component ${i + 1}` },
    marks: [
      Plot.ruleY([0], { strokeOpacity: 0.3 }),
      Plot.line(weights, { x: (d: Weight) => positions[d.column], y: "weight", stroke: "component" }),
    ],
  };
}

function images(weights: readonly Weight[], [rows, cols]: readonly [number, number], width: number): Plot.PlotOptions {
  const count = weights.length / (rows * cols);
  const across = Math.min(count, Math.ceil(width / 130));
  const cells = Plot.cell(weights, {
    x: (d: Weight) => d.column % cols,
    y: (d: Weight) => Math.floor(d.column / cols),
    fx: (d: Weight) => d.component % across,
    fy: (d: Weight) => Math.floor(d.component / across),
    fill: "weight",
    shapeRendering: "crispEdges",
  });
  const bare = { axis: null, padding: 0, round: false };
  return {
    height: ((width / across) * Math.ceil(count / across) * rows) / cols,
    marginTop: 0,
    marginBottom: 0,
    x: bare,
    y: bare,
    fx: { axis: null },
    fy: { axis: null },
    color: { type: "diverging", scheme: "BuRd", label: "Weight" },
    marks: [cells],
  };
}

/** A panel for each component that the width holds, with a bar for each of the weightiest features. */
function bars(all: readonly Weight[], names: readonly string[], noun: string, options: Options): Plot.PlotOptions {
  const { width = 640 } = options;
  const { tickFormat, room } = nameAxis(names, width);
  const count = all.length / names.length;
  const panels = Math.min(count, Math.max(2, Math.floor((width - room) / PANEL_WIDTH)));
  const weights = all.filter(({ component }) => component < panels);
  const sizes = names.map(() => 0);
  for (const { column, weight } of weights) sizes[column] = (sizes[column] as number) + weight ** 2;
  const ranked = [...sizes.entries()].sort((a, b) => b[1] - a[1]).map(([column]) => column);
  const domain = ranked.slice(0, MOST_FEATURES).sort((a, b) => a - b);
  const shown = weights.filter(({ column }) => domain.includes(column));
  const largest = extent(shown.map(({ weight }) => Math.abs(weight)))[1] || 1;
  // A tick lies well inside its panel, and so clear of the next.
  const tick = Number((0.6 * largest).toPrecision(1));
  const fitting = Math.floor((width - room) / panels / roomFor([spell(-tick)]));
  const ticks = [[tick], [tick], [-tick, tick]][fitting] ?? [-tick, 0, tick];
  const title = ({ column }: Weight): string | undefined => names[column];
  return {
    height: 80 + 18 * domain.length,
    marginTop: 40,
    marginLeft: room,
    marginRight: 12,
    x: {
      label:
        domain.length < names.length
          ? `Weight, for ${domain.length} of ${names.length} ${noun.toLowerCase()}s`
          : "Weight",
      domain: [-largest, largest],
      grid: true,
      ticks,
      tickFormat: (value: number) => spell(value),
    },
    y: { domain, label: null, tickSize: 0, tickFormat: (column: number) => tickFormat(names[column]) },
    fx: {
      label: panels < count ? `First ${panels} of ${count} components` : "Component",
      padding: 0.1,
      tickFormat: (i: number) => String(i + 1),
    },
    marks: [
      Plot.barX(shown, { x: "weight", y: "column", fx: "component", fill: firstColour(options), title }),
      Plot.ruleX([0], { strokeOpacity: 0.3 }),
    ],
  };
}

/** What the weights belong to. Under a kernel or with products of columns, that is not the user's columns. */
function weighed(model: Components, cols: number): { noun: string; names?: readonly string[] | null } {
  const info = model.info?.();
  if (info?.properties.includes("landmarks")) return { noun: "Landmark" };
  if (info && (info.features?.length ?? info.cols) !== cols) return { noun: "Feature" };
  const names = info ? (info.features ?? info.columns) : model.features;
  return { noun: "Column", names: names?.length === cols ? names : null };
}

/** Each component as bars by column, as a curve if the columns sample one or, given `shape`, as an image. */
export function components(model: Components, { shape, curves, ...options }: ComponentOptions = {}): Figure {
  const vectors = model.components;
  const [first = []] = vectors;
  const cols = first.length;
  if (shape && shape[0] * shape[1] !== cols) {
    throw new HebbError("shape", `shape is ${shape.join(" × ")}, but a component has ${cols} values`);
  }
  const weights = vectors.flatMap((row, component) => row.map((weight, column) => ({ component, column, weight })));
  const ariaLabel = "The weights of each component";
  if (shape) return drawWithRamp({ ariaLabel, ...images(weights, shape, options.width ?? 640) }, options);
  const { noun, names: given } = weighed(model, cols);
  const names = given ?? first.map((_, j) => `${noun} ${j + 1}`);
  const positions = positionsIn(names);
  if (curves ?? (positions && cols >= FEWEST_IN_CURVE && isSmooth(first))) {
    return draw({ ariaLabel, ...lines(weights, positions ?? first.map((_, j) => j + 1), noun, options) }, options);
  }
  return draw({ ariaLabel, ...bars(weights, names, noun, options) }, options);
}

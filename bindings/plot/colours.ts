/** Colours for classes, and a ramp for quantities. */
import * as Plot from "@observablehq/plot";
import type { Label } from "../types.js";
import { abbreviate } from "./names.js";
import { extent, numberAxis, padded, ticksOver } from "./numbers.js";
import { classesOf, draw, LONG_LEGEND, palette, type Figure, type Options } from "./theme.js";

/** A row of a table may have no label, and a boolean stands for its word. */
export type RowLabel = Label | boolean | null | undefined;

/** How many different whole numbers still pass for classes. */
const MOST_NUMBERED_CLASSES = 30;

/** With eight colours and seven shapes, the marks of more classes repeat. */
const MOST_IN_LEGEND = 56;

const NO_LABEL = "(no label)";

const RAMP_STEPS = 64;

export const toClass = (label: RowLabel): Label => (typeof label === "boolean" ? String(label) : (label ?? NO_LABEL));

/** Numbers are a quantity if they have fractions or are very many, unless the caller names a scale. */
export function isQuantity(labels: readonly RowLabel[], { color }: Options): boolean {
  if (color?.type) return color.type !== "categorical" && color.type !== "ordinal";
  const distinct = [...new Set(labels)].filter((label) => label !== null && label !== undefined);
  if (!distinct.every((label) => typeof label === "number")) return false;
  return distinct.length > MOST_NUMBERED_CLASSES || distinct.some((label) => label % 1);
}

/** Names the scale, without which Plot would paint a class called "red" red. */
export const coloured = (value: Plot.ChannelValue): Plot.ChannelValueSpec => ({ value, scale: "color" });

/** Marks dots by class in colour and shape. Plot colours the legend only if both have the same array. */
export function byClass(value: readonly Label[]): Plot.DotOptions {
  return { fill: coloured(value), symbol: { value, scale: "symbol" } };
}

/** A colour for each class, and the options of a legend that lists them if they are few enough. */
export function classScale(
  labels: readonly Label[],
  options: Options,
): { color: Plot.ScaleOptions; key: Plot.ScaleOptions & { tickFormat: (label: Label) => string } } {
  const domain = classesOf(labels);
  const legend = domain.length > 0 && domain.length <= MOST_IN_LEGEND;
  return {
    color: { type: "categorical", domain, range: options.palette ?? palette },
    key: { domain, legend, tickFormat: abbreviate(domain, domain.length > LONG_LEGEND ? 18 : 32) },
  };
}

/** Viridis without its ends, of which one is lost on a dark page and the other on a light one. */
export function rampScale(values: readonly unknown[], label?: string): Plot.ScaleOptions {
  const [low, high] = extent(values);
  const domain = low < high ? [low, high] : padded(values);
  return { type: "linear", scheme: "viridis", range: [0.22, 0.95], domain, unknown: "#888888", label };
}

/** Draws a plot under a key to its ramp. Plot's own key needs a canvas, which a document in Node lacks. */
export function drawWithRamp(defaults: Plot.PlotOptions, options: Options): Figure {
  const { legend = true, label = defaults.color?.label } = options.color ?? {};
  const figure = draw({ ...defaults, figure: true }, { ...options, color: { ...options.color, legend: false } });
  const colour = figure.scale("color");
  if (!legend || !colour) return figure;
  const [low, high] = extent(colour.domain ?? []);
  const at = (step: number): number => low + ((high - low) * step) / RAMP_STEPS;
  const { scale, room } = numberAxis([low, high]);
  const width = Math.min(options.width ?? 640, 240 + 2 * room);
  const steps = Plot.rect([...Array(RAMP_STEPS).keys()], {
    x1: at,
    x2: (step: number) => at(step + 1),
    fill: { value: (step: number) => colour.apply(at(step + 0.5)) as string, scale: null },
    shapeRendering: "crispEdges",
    className: "ramp",
  });
  const name = label ?? "";
  const title = Plot.text([abbreviate([name], 32)(name)], { frameAnchor: "top-left", lineAnchor: "bottom", dy: -6 });
  const key = draw(
    {
      ariaLabel: "The scale of colours",
      width,
      height: 60,
      marginTop: 20,
      marginBottom: 30,
      marginLeft: room / 2,
      marginRight: room / 2,
      x: { ...scale, label: null, ticks: ticksOver([low, high], width - room, room) },
      marks: [steps, title],
    },
    { document: options.document },
  );
  figure.querySelector("svg")?.before(key);
  return figure;
}

/** What a model has learned of a signal. */
import * as Plot from "@observablehq/plot";
import { HebbError } from "../errors.js";
import type { Model } from "../model.js";
import { abbreviate, roomFor } from "./names.js";
import { draw, firstColour, palette, type Figure, type Options } from "./theme.js";

export interface FilterOptions extends Options {
  /** The only channel to draw, by name or by number from 1. The default is the first eight. */
  channel?: string | number;
}

interface Tap {
  span: number;
  channel: number;
  filter: number;
  tap: number;
  weight: number;
}

/** The height of each time scale's row of filters, in pixels. */
const ROW_HEIGHT = 56;
const LETTERS_IN_LEGEND = 24;

function signalOf(model: Model): { spans: number[]; channels: string[] } {
  const { signal, columns } = model.info();
  if (!signal) throw new HebbError("option", "this model reads no signal: give it the option series or windowSize");
  const names = signal.long ? columns : null;
  const channels = Array.from({ length: signal.channels }, (_, c) => names?.[c] ?? `Channel ${c + 1}`);
  return { spans: signal.spans ?? [], channels };
}

function pickChannels(channels: readonly string[], { channel, palette: colours = palette }: FilterOptions): number[] {
  if (channel === undefined) return [...channels.keys()].slice(0, colours.length);
  const index = typeof channel === "number" ? channel - 1 : channels.indexOf(channel);
  if (!(index in channels)) throw new HebbError("option", `the model has no channel ${JSON.stringify(channel)}`);
  return [index];
}

/** A small curve for each learned filter, with a row for each time scale and a colour for each channel. */
export function filters(model: Model, options: FilterOptions = {}): Figure {
  const { spans, channels } = signalOf(model);
  const rows = model.filters;
  const shown = pickChannels(channels, options);
  const each = rows.length / (spans.length * channels.length);
  const taps = rows.flatMap((weights, i): Tap[] => {
    const bank = Math.floor(i / each);
    const channel = bank % channels.length;
    const span = spans[Math.floor(bank / channels.length)] as number;
    if (!shown.includes(channel)) return [];
    return weights.map((weight, tap) => ({ span, channel, filter: (i % each) + 1, tap, weight }));
  });
  const short = abbreviate(channels, LETTERS_IN_LEGEND);
  const largest = taps.reduce((most, { weight }) => Math.max(most, Math.abs(weight)), 0);
  return draw(
    {
      ariaLabel: "The learned filters at each time scale",
      height: 48 + ROW_HEIGHT * spans.length,
      marginTop: 40,
      marginBottom: 8,
      marginLeft: 24 + roomFor(spans),
      x: { axis: null, inset: 4 },
      y: { axis: null, inset: 3, domain: [-largest, largest] },
      fx: { label: "Filter", axis: "top" },
      fy: { label: "Span (samples)" },
      color: {
        type: "categorical",
        domain: shown,
        range: options.palette ?? palette,
        legend: channels.length > 1,
        tickFormat: (channel: number) => short(channels[channel]),
      },
      marks: [
        Plot.frame({ strokeOpacity: 0.15 }),
        Plot.ruleY([0], { strokeOpacity: 0.15 }),
        Plot.line(taps, { x: "tap", y: "weight", fx: "filter", fy: "span", stroke: "channel", className: "filters" }),
      ],
    },
    options,
  );
}

/** A bar for how much each time scale counts in a model's answers, and one for the level and the raw values. */
export function scaleRelevances(model: Model, options: Options = {}): Figure {
  const domain = [...signalOf(model).spans.map((span) => `${span} samples`), "Level and raw values"];
  const shares = model.scaleRelevances;
  return draw(
    {
      ariaLabel: "Relevance of each time scale",
      height: 50 + 18 * domain.length,
      marginTop: 4,
      marginLeft: roomFor(domain),
      x: { label: "Relevance (%)", percent: true, grid: true, ticks: 3, nice: true },
      y: { domain, label: null, tickSize: 0 },
      marks: [Plot.barX(shares, { x: shares, y: domain, fill: firstColour(options) })],
    },
    options,
  );
}

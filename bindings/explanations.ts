/** Reads the answers of `explain`, and puts them in the user's columns and values. */
import { CONTENDER, EXPLAIN } from "./abi.js";
import type { Engine } from "./engine.js";
import { listSink, replyValue, type Sink } from "./output.js";
import type { Source } from "./source.js";
import type { Contender, Explanation, Label, Reason } from "./types.js";

/** How many columns an explanation gives as its reasons. */
const REASONS = 10;

/** Where each of the model's columns lies in the source, or −1. A table may spell their names a little differently. */
function placesIn({ columns: given, cols }: Source, columns: readonly string[] | null, count: number): number[] {
  if (!given || !columns) return Array.from({ length: count }, (_, j) => (cols === count ? j : -1));
  const loose = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  const placeOf = new Map(given.map((name, j) => [name, j]));
  return columns.map((name) => placeOf.get(name) ?? given.map(loose).indexOf(loose(name)));
}

function reason(column: string | number, value: Reason["value"] | undefined, share: number, noun: string): Reason {
  const name = typeof column === "string" ? column : `${noun} ${column}`;
  const shown = typeof value === "number" && value % 1 ? Number(value.toPrecision(6)) : value;
  const text = shown === undefined ? name : shown === null ? `${name} is empty` : `${name} = ${shown}`;
  return { column, value: value ?? null, share, text };
}

/** Gathers an explanation for each row. Those of a batch work out their reasons when they are first read. */
export function explanationSink(
  engine: Engine,
  source: Source,
  labels: readonly Label[],
  columns: readonly string[] | null,
  ofSignal: boolean,
): Sink {
  let piece = new Float64Array(0);
  let places: number[] | undefined;

  function reasonsFor(shares: number[], values: Float64Array, start: number): Reason[] {
    const size = (j: number): number => Math.abs(shares[j] as number);
    const largest = [...shares.keys()].sort((a, b) => size(b) - size(a)).slice(0, REASONS);
    return largest.map((j) => {
      // A channel has many values.
      const place = ofSignal ? -1 : ((places ??= placesIn(source, columns, shares.length))[j] as number);
      const value = place < 0 ? undefined : (values[start + place] as number);
      const cell = Number.isNaN(value) ? null : (source.declared.words?.[place]?.[value as number] ?? value);
      return reason(columns?.[j] ?? j + 1, cell, shares[j] as number, ofSignal ? "channel" : "column");
    });
  }

  const list = listSink(source, (i, cols): Explanation | null => {
    const at = (offset: number): number => replyValue(engine, source.flags, i * cols + offset);
    if (Number.isNaN(at(EXPLAIN.shares))) return null;
    const contender = (first: number): Contender | null => {
      const prototype = at(first + CONTENDER.prototype);
      if (prototype < 0) return null;
      return {
        prototype,
        label: labels[at(first + CONTENDER.class)] ?? prototype,
        distance: at(first + CONTENDER.distance),
      };
    };
    const shares = new Array<number>(cols - EXPLAIN.shares);
    for (let j = 0; j < shares.length; j++) shares[j] = at(EXPLAIN.shares + j);
    const values = piece;
    let reasons: Reason[] | undefined;
    const explanation = {
      winner: contender(EXPLAIN.winner) as Contender,
      rival: contender(EXPLAIN.rival),
      margin: at(EXPLAIN.margin),
      shares,
      get reasons() {
        return (reasons ??= reasonsFor(shares, values, i * source.cols));
      },
    };
    return source.single ? { ...explanation } : explanation;
  });
  return {
    take(from, rows, cols, total) {
      // The caller may change the rows before the reasons are read.
      if (!ofSignal) {
        piece = new Float64Array(rows * source.cols);
        source.copy(piece, 0, from, from + rows);
      }
      list.take(from, rows, cols, total);
    },
    result: list.result,
  };
}

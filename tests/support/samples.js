// Reads data sets without Hebb's own table reader, so that tests of it have something to compare with.
import { readFileSync } from "node:fs";

export const root = new URL("../../", import.meta.url);

export function sampleText(name) {
  return readFileSync(new URL(`samples/${name}.csv`, root), "utf8");
}

/** Parses clean CSV whose last column is the label. */
export function parse(text) {
  const [header, ...lines] = text
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(","));
  return {
    columns: header.slice(0, -1),
    rows: lines.map((cells) => cells.slice(0, -1).map(Number)),
    labels: lines.map((cells) => cells.at(-1)),
  };
}

export function sample(name) {
  return parse(sampleText(name));
}

/** The rows whose indexes pass `keep`. */
export function select(set, keep) {
  const pick = (list) => list.filter((_, i) => keep(i));
  return { ...set, rows: pick(set.rows), labels: pick(set.labels) };
}

/** The rows in a fixed order that mixes the classes. The stride is a prime above any set's size. */
export function mixed(set) {
  const mix = (list) => list.map((_, i) => list[(i * 1000003) % list.length]);
  return { ...set, rows: mix(set.rows), labels: mix(set.labels) };
}

export function flat(rows, Data = Float32Array) {
  const cols = rows[0].length;
  const data = new Data(rows.length * cols);
  rows.forEach((row, i) => data.set(row, i * cols));
  return { data, rows: rows.length, cols };
}

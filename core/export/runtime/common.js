const { abs, exp, log, max, min, pow, sqrt } = Math;

const fill = (x, fallback) => (Number.isNaN(x) ? fallback : x);

function log_lines(x) {
  const exponent = Math.floor(Math.log2(x));
  return exponent + x / 2 ** exponent - 1;
}

const decode = (text) => Uint8Array.from(atob(text), (character) => character.charCodeAt(0)).buffer;

const spell = (cell) => String(cell ?? "").trim();

const isEmpty = (cell) => /^(|\?|na|#?n\/a|<na>|-?nan|null)$/i.test(spell(cell));

function toNumber(cell, j) {
  if (typeof cell !== "number" && isEmpty(cell)) return NaN;
  const isNumber = typeof cell === "string" ? /^[-+.\de]+$/i.test(spell(cell)) : !Array.isArray(cell);
  const value = isNumber ? Number(cell) : NaN;
  if (Number.isFinite(value) || Number.isNaN(cell)) return value;
  throw new TypeError(`column ${columns[j] || j + 1} is ${String(cell)}, which is not a finite number`);
}

function toCells(row) {
  if (Array.isArray(row) || ArrayBuffer.isView(row)) {
    if (row.length === columns.length) return row;
    throw new RangeError(`the row has ${row.length} values, but the model takes ${columns.length}`);
  }
  const has = (name) => name !== "" && Object.hasOwn(Object(row), name);
  if (!columns.some(has)) throw new TypeError("a row is an array, or an object with the model's columns");
  return columns.map((name) => (has(name) ? row[name] : null));
}

function set(features, j, value) {
  features[j] = (value - (origin?.[j] ?? 0)) * factor;
}

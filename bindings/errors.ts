/** What kind of thing went wrong. All but `module`, a failure to load, are the codes of the Go core. */
export type ErrorCode =
  | "option"
  | "input"
  | "shape"
  | "label"
  | "untrained"
  | "disposed"
  | "usage"
  | "diverged"
  | "limit"
  | "file"
  | "table"
  | "internal"
  | "module";

/** Every failure in Hebb. Programs branch on `code`; the message names the option, row or column. */
export class HebbError extends Error {
  /** Consoles print the name of the class, which the build would shorten. */
  static override readonly name = "HebbError";
  override readonly name = "HebbError";

  constructor(
    readonly code: ErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

/** Spells a caller's value for a message. */
export function describe(value: unknown): string {
  if (typeof value === "string") return `the string ${JSON.stringify(value.slice(0, 40))}`;
  if (typeof value === "bigint") return `the BigInt ${String(value)}`;
  if (typeof value === "function") return "a function";
  if (Array.isArray(value)) return "an array";
  if (typeof value === "object" && value !== null) {
    return `an object (${Object.prototype.toString.call(value).slice(8, -1)})`;
  }
  return String(value);
}

/** `row` and `column` count from 0. */
export function notNumber(value: unknown, row: number, column: number): HebbError {
  return new HebbError("input", `row ${row + 1}, column ${column + 1} is ${describe(value)}, not a number`);
}

/** One thing that a visitor has taught, such as a drawing, under its name. */
export interface Example<Data> {
  label: string;
  data: Data;
}

/** What the examples of a page are. */
export interface ExampleKind<Data> {
  /** Names the examples in storage and in files, as in "drawings". */
  name: string;
  /** Labels that the page uses itself. */
  reserved?: string[];
  isData: (value: unknown) => value is Data;
  picture: (data: Data) => SVGElement;
}

export function isExample<Data>(value: unknown, kind: ExampleKind<Data>): value is Example<Data> {
  const { label, data } = Object(value) as Record<string, unknown>;
  return typeof label === "string" && kind.isData(data);
}

/** Whether a value is a list of one item or more, which all pass a test. */
export const isListOf = (value: unknown, test: (item: unknown) => boolean): value is unknown[] =>
  Array.isArray(value) && value.length > 0 && value.every(test);

/** Three decimals are finer than a pointer or a phone's sensor, and take a third of the storage. */
export const rounded = (value: number): number => Math.round(1000 * value) / 1000;

export const countExamples = (count: number): string => `${count} ${count === 1 ? "example" : "examples"}`;

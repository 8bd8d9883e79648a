/** The file in which examples are downloaded and loaded. */
import { type Example, type ExampleKind, isExample } from "./example.js";

const FORMAT = "hebb-examples-1";
const MAX_MEGABYTES = 20;

export function writeExamples<Data>(examples: Example<Data>[], kind: ExampleKind<Data>): string {
  return JSON.stringify({ format: FORMAT, kind: kind.name, examples });
}

export async function readExamples<Data>(file: File, kind: ExampleKind<Data>): Promise<Example<Data>[]> {
  if (file.size > MAX_MEGABYTES * 1e6) throw new Error(`${file.name} is larger than ${MAX_MEGABYTES} MB.`);
  const { format, kind: found, examples } = parseObject(await file.text());
  if (format !== FORMAT || typeof found !== "string" || !Array.isArray(examples)) {
    throw new Error(`${file.name} is not a whole file from “Download examples”.`);
  }
  if (found !== kind.name) throw new Error(`${file.name} holds ${found}, and this page takes ${kind.name}.`);
  return examples.map((example: unknown, i) => {
    if (!isExample(example, kind)) throw new Error(`example ${i + 1} of ${file.name} is damaged.`);
    return example;
  });
}

function parseObject(text: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(text)) as Record<string, unknown>;
  } catch {
    return {};
  }
}

/** What a visitor takes away: the model, its exports, its answers, and the code that makes the same model. */
import { byId, download, element } from "../shell.js";
import { stemOf } from "./files.js";
import type { Exports, Outcome, Recipe } from "./messages.js";
import { asSentence, spellSize } from "./words.js";

/** A JavaScript literal that stays one inside a script element too. */
function literal(value: unknown): string {
  return JSON.stringify(value).replaceAll("<", "\\u003c");
}

function settings(options: object): string {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  return given.length === 0 ? "" : `{ ${given.map(([name, value]) => `${name}: ${literal(value)}`).join(", ")} }`;
}

function snippet(name: string, modelName: string, { table, kind, options }: Recipe): string {
  const source = [`await readFile(${literal(name)})`, settings(table)].filter(Boolean).join(", ");
  return `import { readFile, writeFile } from "node:fs/promises";
import { init } from "hebb";

const hebb = await init();
const table = hebb.readTable(${source});
const model = hebb.${kind}(${settings(options)});
model.train(table);
await writeFile(${literal(modelName)}, model.save());
`;
}

/** Makes a button save a file and show its size. Given text in place of a file, the button says that and is disabled. */
export function offerFile(id: string, name: string, file: Blob | string): void {
  const button = byId(id, HTMLButtonElement);
  button.querySelector("small")?.remove();
  button.append(element("small", {}, typeof file === "string" ? asSentence(file) : spellSize(file)));
  button.disabled = typeof file === "string";
  button.onclick = () => {
    download(name, file);
  };
}

export function offerExports(name: string, { c, js, onnx }: Exports): void {
  const stem = stemOf(name);
  offerFile("save-c", `${stem}.h`, c);
  offerFile("save-js", `${stem}.mjs`, js);
  offerFile("save-onnx", `${stem}.onnx`, onnx);
}

export function offerDownloads(name: string, { recipe, model, answers }: Outcome): void {
  const stem = stemOf(name);
  const modelName = `${stem}.safetensors`;
  const code = snippet(name, modelName, recipe);
  byId("code", HTMLElement).textContent = code;
  offerFile("save-model", modelName, model);
  offerFile("save-csv", `${stem}-answers.csv`, answers.csv);
  offerFile("save-code", `train-${stem}.mjs`, new Blob([code]));
  const waiting = "being written";
  offerExports(name, { c: waiting, js: waiting, onnx: waiting });
}

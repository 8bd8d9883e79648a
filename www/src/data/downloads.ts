/** What a visitor takes away: the model, the projected rows, and the code that makes the same model. */
import { byId, element } from "../shell.js";
import type { Outcome, Recipe } from "./messages.js";

/** A JavaScript literal that stays one inside a script element too. */
function literal(value: unknown): string {
  return JSON.stringify(value).replaceAll("<", "\\u003c");
}

function settings(options: object): string {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  return given.length === 0 ? "" : `{ ${given.map(([name, value]) => `${name}: ${literal(value)}`).join(", ")} }`;
}

function snippet(name: string, modelName: string, recipe: Recipe, options: object): string {
  const source = [`await readFile(${literal(name)})`, settings(recipe.table)].filter(Boolean).join(", ");
  return `import { readFile, writeFile } from "node:fs/promises";
import { init } from "hebb";

const hebb = await init();
const table = hebb.readTable(${source});
const model = hebb.${recipe.kind}(${settings(options)});
model.train(table);
await writeFile(${literal(modelName)}, model.save());
`;
}

function offerFile(id: string, download: string, file: Blob): void {
  byId(id, HTMLButtonElement).onclick = () => {
    const href = URL.createObjectURL(file);
    element("a", { href, download }).click();
    // The browser needs the address until the download has begun.
    setTimeout(() => {
      URL.revokeObjectURL(href);
    }, 60_000);
  };
}

export function offerDownloads(name: string, recipe: Recipe, outcome: Outcome): void {
  const stem = name.replace(/\.[^.]*$/, "");
  const modelName = `${stem}.safetensors`;
  const code = snippet(name, modelName, recipe, outcome.options);
  byId("code", HTMLElement).textContent = code;
  offerFile("save-model", modelName, outcome.model);
  offerFile("save-csv", `${stem}-projected.csv`, outcome.projected);
  offerFile("save-code", `${stem}.mjs`, new Blob([code], { type: "text/javascript" }));
}

/** Does one job off the page's thread. The page cancels a job by ending its worker. */
import { init, type Hebb, type LVQ, type Table } from "hebb";
import { detailsOf, frameOf, isClassifier, projectedCSV } from "./describe.js";
import type { Job, Outcome, Recipe, Reply } from "./messages.js";
import { drawnRows, pick } from "./rows.js";
import { survey } from "./survey.js";

function reply(message: Reply): void {
  postMessage(message);
}

/** Asks the cheapest fit of a kind how many columns it uses, and for its notes, which `trainStates` does not give. */
function trialFit(hebb: Hebb, { kind, options }: Recipe, table: Table): Pick<Outcome, "cols" | "notes"> {
  const model = kind === "lvq" ? hebb.lvq({ epochs: 1 }) : hebb.pca({ scale: options.scale, components: 1 });
  const { notes = [] } = model.train(table);
  const { cols } = model.info();
  model.dispose();
  return { cols, notes: notes.map(({ text }) => text) };
}

function optionsFor({ options, mostComponents }: Recipe, rows: number, cols: number): object {
  if (mostComponents === undefined) return options;
  return { ...options, components: Math.max(1, Math.min(mostComponents, cols, rows - 1)) };
}

/** A table can be enough to learn from, yet too small to spare rows for a test. */
function test(model: LVQ, table: Table): Reply {
  try {
    return { type: "evaluation", evaluation: model.evaluate(table) };
  } catch (error) {
    return { type: "untested", message: (error as Error).message };
  }
}

async function learn(hebb: Hebb, bytes: ArrayBuffer, recipe: Recipe): Promise<void> {
  const table = hebb.readTable(bytes, recipe.table);
  const { rows } = table;
  const { cols, notes } = trialFit(hebb, recipe, table);
  const options = optionsFor(recipe, rows, cols);
  const model = hebb[recipe.kind](options);
  const shown = drawnRows(table);
  const drawn = pick(table, shown);

  // Describing a state may take at most a third of the time, so that watching does not slow a large fit much.
  let due = 0;
  for await (const { model: state, ...progress } of model.trainStates(table)) {
    const start = performance.now();
    if (start < due && state !== model) continue;
    reply({ type: "frame", frame: frameOf(state, drawn, progress) });
    due = start + 3 * (performance.now() - start);
  }

  const files = { model: new Blob([model.save()]), projected: projectedCSV(model, table) };
  const details = detailsOf(model, drawn, shown);
  reply({ type: "outcome", outcome: { rows, cols, notes, options, details, ...files } });
  if (isClassifier(model)) reply(test(model, table));
}

async function work({ file, recipe }: Job): Promise<void> {
  try {
    const [hebb, bytes] = await Promise.all([init(), file.arrayBuffer()]);
    if (recipe) await learn(hebb, bytes, recipe);
    else reply({ type: "survey", survey: survey(hebb, bytes) });
    reply({ type: "end" });
  } catch (error) {
    reply({ type: "error", message: (error as Error).message });
  }
}

addEventListener("message", (event: MessageEvent<Job>) => void work(event.data));

/** Does one job off the page's thread. The page cancels a job by ending its worker. */
import { init, type Hebb, type LVQ, type Table } from "hebb";
import { detailsOf, frameOf, isClassifier, projectedCSV } from "./describe.js";
import type { Job, Recipe, Reply } from "./messages.js";
import { drawnRows, pick } from "./rows.js";
import { survey } from "./survey.js";

function reply(message: Reply): void {
  postMessage(message);
}

/** A projection has no more components than the columns that it uses, which only a fit can tell. */
function optionsFor(hebb: Hebb, { options, mostComponents }: Recipe, table: Table): object {
  if (mostComponents === undefined) return options;
  const cheapest = hebb.pca({ scale: options.scale, components: 1 });
  cheapest.train(table);
  const { cols } = cheapest.info();
  cheapest.dispose();
  return { ...options, components: Math.max(1, Math.min(mostComponents, cols, table.rows - 1)) };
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
  const options = optionsFor(hebb, recipe, table);
  const model = hebb[recipe.kind](options);
  const shown = drawnRows(table);
  const drawn = pick(table, shown);

  // Describing a state may take at most a third of the time, so that watching does not slow a large fit much.
  let due = 0;
  let notes: string[] = [];
  for await (const { model: state, notes: found = [], ...progress } of model.trainStates(table)) {
    notes = found.map(({ text }) => text);
    const start = performance.now();
    if (start < due && state !== model) continue;
    reply({ type: "frame", frame: frameOf(state, drawn, progress) });
    due = start + 3 * (performance.now() - start);
  }

  const { cols } = model.info();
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

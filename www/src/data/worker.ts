/** Does one job off the page's thread. The page cancels a job by ending its worker. */
import { init, type ExportFormat, type Hebb, type LVQ, type Note, type Regressor, type Table } from "hebb";
import { sampleRows } from "hebb/plot";
import { answerFile, optionsForNewRows } from "./answers.js";
import { anomaliesOf, detailsOf, frameOf, groupsOf, sceneOfGroups, type Learner } from "./describe.js";
import type { AnswerJob, Choices, Job, Reply } from "./messages.js";
import { columnOptions, modelFor, needsLabel, shownOptions, taskFor, unlabelledOptions } from "./recipe.js";
import { usedColumns } from "./numbering.js";
import { reportFit } from "./reports.js";
import { pick, type Rows } from "./rows.js";

const MOST_DRAWN = 1000;

function reply(message: Reply): void {
  postMessage(message);
}

/** Trains a model, and sends pictures of `drawn` as it learns. */
async function fit(model: Learner, table: Table, drawn: Rows): Promise<Note[]> {
  if (model.kind === "vq") return model.train(table).notes ?? [];
  // Describing a state may take at most a third of the time, so that watching does not slow a large fit much.
  let due = 0;
  let found: Note[] = [];
  for await (const { model: state, notes = [], ...progress } of model.trainStates(table)) {
    found = notes;
    const start = performance.now();
    if (start < due && state !== model) continue;
    reply({ type: "frame", frame: frameOf(state, drawn, progress) });
    due = start + 3 * (performance.now() - start);
  }
  return found;
}

function exportAs(model: Learner, format: ExportFormat): Blob | string {
  try {
    return new Blob([model.export(format)]);
  } catch (error) {
    return (error as Error).message;
  }
}

/** A table can be enough to learn from, yet too small to spare rows for a test. */
function test(model: LVQ | Regressor, table: Table): Reply {
  try {
    const evaluation = model.evaluate(table);
    // A message carries only enumerable fields.
    return { type: "evaluation", evaluation: Object.defineProperty(evaluation, "heldOut", { enumerable: true }) };
  } catch (error) {
    return { type: "untested", message: (error as Error).message };
  }
}

async function learn(hebb: Hebb, bytes: ArrayBuffer, choices: Choices): Promise<void> {
  const { label } = choices;
  const survey = hebb.surveyTable(bytes, {
    ...columnOptions(choices),
    label: label ?? undefined,
    guessLabel: label === undefined,
  });
  const task = taskFor(choices, survey);
  reply({ type: "survey", survey, task });

  const shown = shownOptions(choices, survey, task);
  const reading = needsLabel(task) ? shown : unlabelledOptions(choices, survey);
  const table = hebb.readTable(bytes, reading);
  const all: Rows = reading === shown ? table : hebb.readTable(bytes, shown);
  const recipe = { table: reading, ...modelFor(hebb, task, choices, table) };
  const model = hebb[recipe.kind](recipe.options);

  let rows = sampleRows(all.rows, MOST_DRAWN, shown.targets ? null : all.labels);
  const notes = await fit(model, table, pick(all, rows));
  let clusterSizes: number[] | undefined;
  if (model.kind === "vq") {
    const groups = groupsOf(model, task, all);
    rows = sampleRows(all.rows, MOST_DRAWN, groups);
    const scene = sceneOfGroups(hebb, model, task, pick(all, rows));
    reply({ type: "frame", frame: { steps: 0, cost: 0, fraction: 1, scene } });
    if (task === "clusters")
      clusterSizes = model.prototypes.map((_, k) => groups.filter((group) => group === k).length);
  }

  const report = reportFit(survey, choices, table, notes, model.info());
  const used = usedColumns(report.columns);
  const copy = survey.columns.filter((column) => !used.includes(column));
  const outcome = {
    rows: all.rows,
    recipe,
    ...report,
    details: detailsOf(model, task, pick(all, rows), rows, used),
    anomalies: task === "anomalies" ? anomaliesOf(model, all) : undefined,
    clusterSizes,
    model: new Blob([model.save()]),
    answers: answerFile(hebb, model, task, bytes, { ...shown, copy }),
  };
  reply({ type: "outcome", outcome });
  reply({
    type: "exports",
    exports: { c: exportAs(model, "c"), js: exportAs(model, "js"), onnx: exportAs(model, "onnx") },
  });
  if (model.kind === "lvq" || model.kind === "regressor") reply(test(model, table));
}

async function answer(hebb: Hebb, bytes: ArrayBuffer, job: AnswerJob): Promise<void> {
  const model = hebb.load(await job.model.arrayBuffer()) as Learner;
  reply({ type: "answers", answers: answerFile(hebb, model, job.task, bytes, optionsForNewRows(hebb, bytes, job)) });
}

async function work(job: Job): Promise<void> {
  try {
    const [hebb, bytes] = await Promise.all([init(), job.file.arrayBuffer()]);
    await (job.type === "learn" ? learn(hebb, bytes, job.choices) : answer(hebb, bytes, job));
    reply({ type: "end" });
  } catch (error) {
    reply({ type: "error", message: (error as Error).message });
  }
}

addEventListener("message", (event: MessageEvent<Job>) => void work(event.data));

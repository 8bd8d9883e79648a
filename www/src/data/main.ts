/** "Your data": from a file to a model, with the pictures of its fit. */
import type { Column } from "hebb";
import type { Options } from "hebb/plot";
import { loadSample, samples, type SampleName } from "../samples.js";
import { byId, clearError, mountShell, palette, showCredits, showError } from "../shell.js";
import { inPageWords } from "./advice.js";
import { showDetail } from "./detail.js";
import { offerDownloads, offerExports } from "./downloads.js";
import { onFile, snapshot } from "./files.js";
import { onChoice, readChoices, resetChoices, revealControls, showReports, showSurvey } from "./form.js";
import { run } from "./job.js";
import { clearMap, drawMap, glideTo, onPoint, pickPoint } from "./map.js";
import type { Outcome, Task } from "./messages.js";
import { drawPanels, type Shown } from "./panels.js";
import { forgetNewRows, predictWith } from "./predict.js";
import { clearSummary, showEvaluation, showHeadline, showSummary } from "./summary.js";
import { nameOf } from "./words.js";
import "./page.css";

mountShell("index");

const results = byId("results", HTMLElement);
const sample = byId("sample", HTMLSelectElement);
const progress = byId("progress", HTMLProgressElement);

let source = { name: "", load: () => Promise.resolve(new Blob()) };
let running = new AbortController();
let shown: Shown = { curve: [] };
let task: Task = "lvq";
let color: Options["color"];

function setState(state: "working" | "done" | "stopped" | "failed"): void {
  results.dataset.state = state;
  byId("working", HTMLElement).hidden = state !== "working";
  byId("train", HTMLElement).hidden = state === "working" || state === "done";
  if (state === "stopped") showHeadline("Stopped", "–", "Press Train to start again.");
  if (state === "failed") showHeadline("No result", "–", "The message above says why.");
}

/** The map's colour scale, where its own choice would not suit the task. */
function colorFor(label: Column | null): Options["color"] {
  if (task === "anomalies") return { domain: ["usual", "anomaly"], range: [palette[0], palette[4]] };
  return task === "regressor" && label !== null ? { type: "linear", label: nameOf(label) } : undefined;
}

function explain(point: number): void {
  const detail = shown.outcome?.details[point];
  if (!detail) return;
  pickPoint(point);
  showDetail(detail, task);
}

/** The point to explain before the visitor picks one. Among anomalies, it is the most unusual of those drawn. */
function firstPoint({ anomalies, details }: Outcome): number {
  const scores = details.map(({ score }) => score || 0);
  return anomalies ? scores.indexOf(Math.max(...scores)) : 0;
}

async function learn(name: string, file: Blob, signal: AbortSignal): Promise<void> {
  const choices = readChoices();
  let label: Column | null = null;
  for await (const reply of run({ type: "learn", file, choices }, signal)) {
    switch (reply.type) {
      case "survey":
        task = reply.task;
        label = reply.survey.label;
        color = colorFor(label);
        showSurvey(reply.survey, task);
        break;
      case "frame": {
        const { steps, cost, fraction, scene } = (shown.frame = reply.frame);
        shown.curve.push({ steps, cost, fraction });
        progress.value = fraction;
        byId("key", HTMLElement).hidden = !scene.prototypes;
        drawPanels(shown);
        await glideTo(scene, color);
        break;
      }
      case "outcome": {
        const { model, columns } = (shown.outcome = reply.outcome);
        showReports(columns);
        showSummary(name, reply.outcome, shown.frame);
        offerDownloads(name, reply.outcome);
        byId("downloads", HTMLElement).hidden = false;
        predictWith({ model, columns, task, label, format: choices.format });
        drawPanels(shown);
        explain(firstPoint(reply.outcome));
        break;
      }
      case "exports":
        offerExports(name, reply.exports);
        break;
      case "evaluation":
        shown.evaluation = reply.evaluation;
        showEvaluation(reply.evaluation);
        drawPanels(shown);
        break;
      case "untested":
        showHeadline("Not tested", "–", `Cross-validation failed: ${inPageWords(reply.message)}`);
        break;
      default:
    }
  }
}

/** Ends the fit in hand, and takes its results off the page so that none is mistaken for the new one's. */
async function train(): Promise<void> {
  running.abort();
  const { signal } = (running = new AbortController());
  const { name, load } = source;
  shown = { curve: [] };
  progress.value = 0;
  byId("detail", HTMLElement).replaceChildren();
  byId("downloads", HTMLElement).hidden = true;
  predictWith();
  clearSummary(name);
  clearError();
  clearMap();
  drawPanels(shown);
  showHeadline("Learning", "…", "");
  setState("working");
  try {
    await learn(name, await load(), signal);
    if (!signal.aborted) setState("done");
  } catch (error) {
    if (signal.aborted) return;
    setState("failed");
    showError(error, `Cannot learn from ${name}`);
    revealControls(String(error));
  }
}

function open(name: string, load: () => Promise<Blob>, label?: Column): void {
  source = { name, load };
  resetChoices(label);
  forgetNewRows();
  void train();
}

function openSample(): void {
  const name = sample.value as SampleName;
  const entry = samples[name];
  showCredits(name);
  open(`${name}.csv`, async () => new Blob([await loadSample(name)]), "target" in entry ? entry.target : undefined);
}

sample.append(...Object.entries(samples).map(([name, { title }]) => new Option(title, name)));
sample.value = "wine";
sample.addEventListener("change", openSample);
onFile(byId("file", HTMLInputElement), document.documentElement, (file) => {
  const copy = snapshot(file);
  sample.value = "";
  showCredits();
  open(file.name, () => copy);
});
onChoice(() => void train());
byId("train", HTMLElement).addEventListener("click", () => void train());
byId("stop", HTMLElement).addEventListener("click", () => {
  running.abort();
  setState("stopped");
});
onPoint(explain);
// Beside the results there is room for the list of columns, and above them there is not.
byId("column-section", HTMLDetailsElement).open = matchMedia("(width >= 52rem)").matches;

let width = innerWidth;
addEventListener("resize", () => {
  // A phone also reports a resize when its address bar slides away.
  if (width === innerWidth || !shown.frame) return;
  width = innerWidth;
  drawMap(shown.frame.scene, color);
  drawPanels(shown);
});
openSample();

/** "Your data": from a file to a model, with the pictures of its fit. */
import type { Evaluation, Progress } from "hebb";
import { loadSample, samples, type SampleName } from "../samples.js";
import { byId, clearError, mountShell, showCredits, showError } from "../shell.js";
import { offerDownloads } from "./downloads.js";
import { offer, readRecipe } from "./form.js";
import { run } from "./job.js";
import { clearMap, drawMap, glideTo, onPoint, pickPoint } from "./map.js";
import type { Detail, Frame } from "./messages.js";
import { drawPanels, showAccuracy, showDetail, showHeadline, showSummary } from "./panels.js";
import "./page.css";

mountShell("index");

const results = byId("results", HTMLElement);
const sample = byId("sample", HTMLSelectElement);
const chooser = byId("file", HTMLInputElement);
const progress = byId("progress", HTMLProgressElement);
const stop = byId("stop", HTMLButtonElement);

let train = (): void => undefined;
let running = new AbortController();
let shown: { frame?: Frame; curve: Progress[]; details: Detail[]; evaluation?: Evaluation } = {
  curve: [],
  details: [],
};

function setState(state: "working" | "done" | "stopped" | "failed"): void {
  results.dataset.state = state;
  stop.disabled = state !== "working";
  if (state === "stopped") showHeadline("Stopped", "–", "Press Train to start again.");
  if (state === "failed") showHeadline("No result", "–", "The message above says why.");
}

/** Ends the task in hand, and takes its results off the page so that none is mistaken for the new one's. */
async function start(failure: string, task: (signal: AbortSignal) => Promise<void>): Promise<void> {
  running.abort();
  const { signal } = (running = new AbortController());
  shown = { curve: [], details: [] };
  progress.value = 0;
  for (const id of ["notes", "detail", "summary"]) byId(id, HTMLElement).replaceChildren();
  byId("downloads", HTMLElement).hidden = true;
  clearError();
  clearMap();
  drawPanels(undefined, [], undefined);
  showHeadline("Learning", "…", "");
  setState("working");
  try {
    await task(signal);
    if (!signal.aborted) setState("done");
  } catch (error) {
    if (signal.aborted) return;
    setState("failed");
    showError(error, failure);
  }
}

function explain(point: number): void {
  const detail = shown.details[point];
  if (!detail) return;
  pickPoint(point);
  showDetail(detail);
}

async function learn(source: File, signal: AbortSignal): Promise<void> {
  const recipe = readRecipe();
  for await (const reply of run({ file: source, recipe }, signal)) {
    if (reply.type === "frame") {
      const { steps, cost, fraction, scene } = (shown.frame = reply.frame);
      shown.curve.push({ steps, cost, fraction });
      progress.value = fraction;
      byId("key", HTMLElement).hidden = !scene.prototypes;
      drawPanels(shown.frame, shown.curve, undefined);
      await glideTo(scene);
    } else if (reply.type === "outcome") {
      shown.details = reply.outcome.details;
      showSummary(source.name, reply.outcome, shown.frame);
      offerDownloads(source.name, recipe, reply.outcome);
      byId("downloads", HTMLElement).hidden = false;
      explain(0);
    } else if (reply.type === "evaluation") {
      shown.evaluation = reply.evaluation;
      showAccuracy(reply.evaluation);
      drawPanels(shown.frame, shown.curve, shown.evaluation);
    } else if (reply.type === "untested") {
      showHeadline("Held-out accuracy", "–", `Cross-validation failed: ${reply.message}`);
    }
  }
}

function open(name: string, load: () => Promise<BlobPart>): void {
  let file: File | undefined;
  let surveyed = false;
  const task = async (signal: AbortSignal): Promise<void> => {
    file ??= new File([await load()], name);
    try {
      if (!surveyed) for await (const reply of run({ file }, signal)) if (reply.type === "survey") offer(reply.survey);
    } finally {
      // After a failure too, since a label or a column to leave out may make the file readable.
      surveyed ||= !signal.aborted;
    }
    await learn(file, signal);
  };
  train = () => void start(`Cannot learn from ${name}`, task);
  offer({ columns: [] });
  train();
}

function openSample(): void {
  const name = sample.value as SampleName;
  showCredits(name);
  open(`${name}.csv`, () => loadSample(name));
}

function openFile(chosen: File | undefined): void {
  if (!chosen) return;
  sample.value = "";
  showCredits();
  open(chosen.name, () => Promise.resolve(chosen));
}

function retrain(event: Event): void {
  event.preventDefault();
  train();
}

sample.append(...Object.entries(samples).map(([name, { title }]) => new Option(title, name)));
sample.value = "wine";
sample.addEventListener("change", openSample);
chooser.addEventListener("change", () => {
  openFile(chooser.files?.[0]);
  chooser.value = ""; // so that the same file can be chosen again once it is corrected
});
addEventListener("dragover", (event) => {
  event.preventDefault();
});
addEventListener("drop", (event) => {
  event.preventDefault();
  openFile(event.dataTransfer?.files[0]);
});
for (const type of ["change", "submit"]) byId("recipe", HTMLFormElement).addEventListener(type, retrain);
stop.addEventListener("click", () => {
  running.abort();
  setState("stopped");
});
onPoint(explain);

let width = innerWidth;
addEventListener("resize", () => {
  // A phone also reports a resize when its address bar slides away.
  if (width === innerWidth || !shown.frame) return;
  width = innerWidth;
  drawMap(shown.frame.scene);
  drawPanels(shown.frame, shown.curve, shown.evaluation);
});
openSample();

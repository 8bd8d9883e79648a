import type { Label } from "hebb";
import type { WorkerHebb } from "hebb/worker";
import { withHebb } from "../live/start.js";
import { percent } from "../live/numbers.js";
import { inTurn } from "../live/turns.js";
import { byId, clearError, element, mountShell, showError } from "../shell.js";
import { examples, sketch } from "./examples.js";
import { Pad } from "./pad.js";
import { newClassifier, type Classifier } from "./classifier.js";
import { rasterise, type Stroke } from "./strokes.js";
import { type Prediction, showPredictions, showInput, showClasses } from "./views.js";
import "../live/live.css";
import "./teach.css";

const labelField = byId("label", HTMLInputElement);
const turn = inTurn(showError);
const pad = new Pad(requestPrediction);
let classifier: Classifier | undefined;
let predictionPending = false;

function remark([best, rival]: Prediction[]): string {
  if (!best) return "Nothing has been taught yet.";
  return rival ? `with probability ${percent(best.probability)}` : "It knows only this label. Teach it a second one.";
}

/** Classifies what is on the pad. A moving pen asks many times, so requests that wait are merged. */
function requestPrediction(): void {
  if (predictionPending) return;
  predictionPending = true;
  void turn(async () => {
    predictionPending = false;
    const pixels = rasterise(pad.strokes);
    showInput(pixels);
    if (pad.strokes.length === 0) {
      showPredictions([], "Draw a symbol, or pick an example.");
      return;
    }
    const predictions = (await classifier?.predict(pixels)) ?? [];
    showPredictions(predictions, remark(predictions));
  });
}

/** Changes the model, shows what it then knows, and says what happened. */
function change(task: () => Promise<unknown>, news: string): void {
  clearError();
  void turn(async () => {
    await task();
    showClasses((await classifier?.classes()) ?? [], remove);
    byId("news", HTMLElement).textContent = news;
    requestPrediction();
  });
}

function teach(strokes: Stroke[], label: string): void {
  const pixels = rasterise(strokes);
  change(async () => classifier?.learn(pixels, label), `Learned an example of “${label}”.`);
}

function remove(label: Label): void {
  change(async () => classifier?.remove(label), `Removed “${label}”.`);
}

function teachDrawing(event: Event): void {
  event.preventDefault();
  const label = labelField.value.trim();
  if (pad.strokes.length === 0) showError("draw a symbol or pick an example first.", "Nothing to teach");
  else if (!label) showError("type a name for this symbol first.", "The label is empty");
  else {
    teach(pad.strokes, label);
    pad.strokes = [];
  }
}

function exampleButton([name, symbol]: [string, Stroke[]]): HTMLButtonElement {
  const onclick = (): void => {
    pad.strokes = sketch(symbol);
    // A label of the user's own stays.
    if (!labelField.value || Object.hasOwn(examples, labelField.value)) labelField.value = name;
  };
  return element("button", { type: "button", onclick }, name);
}

function reset(hebb: WorkerHebb, news: string): void {
  change(async () => {
    await classifier?.dispose();
    classifier = await newClassifier(hebb);
  }, news);
}

mountShell("teach");
byId("examples", HTMLElement).append(...Object.entries(examples).map(exampleButton));
byId("lesson", HTMLFormElement).onsubmit = teachDrawing;
byId("clear", HTMLButtonElement).onclick = () => (pad.strokes = []);
byId("teach-all", HTMLButtonElement).onclick = () => {
  for (const [name, symbol] of Object.entries(examples)) teach(sketch(symbol), name);
};
withHebb((hebb) => {
  reset(hebb, "Ready to learn.");
  byId("forget", HTMLButtonElement).onclick = () => {
    reset(hebb, "Forgot everything.");
  };
  for (const button of document.querySelectorAll("button")) button.disabled = false;
});

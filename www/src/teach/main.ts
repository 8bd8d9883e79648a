import type { WorkerHebb } from "hebb/worker";
import { withHebb } from "../live/start.js";
import { percent } from "../live/numbers.js";
import { inTurn } from "../live/turns.js";
import { byId, clearError, element, mountShell, showError } from "../shell.js";
import { examples, sketch } from "./examples.js";
import { Pad } from "./pad.js";
import { newPupil, type Pupil } from "./pupil.js";
import { rasterise, type Stroke } from "./strokes.js";
import { type Guess, showGuesses, showInput, showLessons } from "./views.js";
import "../live/live.css";
import "./teach.css";

const labelField = byId("label", HTMLInputElement);
const turn = inTurn(showError);
const pad = new Pad(requestGuess);
let pupil: Pupil | undefined;
let guessWaits = false;

function remark([best, rival]: Guess[]): string {
  if (!best) return "Nothing has been taught yet.";
  return rival ? `with probability ${percent(best.probability)}` : "It knows only this label. Teach it a second one.";
}

/** Guesses what is on the pad. A moving pen asks many times, so requests that wait are merged. */
function requestGuess(): void {
  if (guessWaits) return;
  guessWaits = true;
  void turn(async () => {
    guessWaits = false;
    const pixels = rasterise(pad.strokes);
    showInput(pixels);
    if (pad.strokes.length === 0) {
      showGuesses([], "Draw a symbol, or pick an example.");
      return;
    }
    const guesses = (await pupil?.guess(pixels)) ?? [];
    showGuesses(guesses, remark(guesses));
  });
}

/** Changes the model, shows what it then knows, and says what happened. */
function change(task: () => Promise<unknown>, news: string): void {
  clearError();
  void turn(async () => {
    await task();
    showLessons((await pupil?.lessons()) ?? []);
    byId("news", HTMLElement).textContent = news;
    requestGuess();
  });
}

function teach(strokes: Stroke[], label: string): void {
  const pixels = rasterise(strokes);
  change(async () => pupil?.teach(pixels, label), `Learned an example of “${label}”.`);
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

function startAfresh(hebb: WorkerHebb, news: string): void {
  change(async () => {
    await pupil?.dispose();
    pupil = await newPupil(hebb);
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
  startAfresh(hebb, "Ready to learn.");
  byId("forget", HTMLButtonElement).onclick = () => {
    startAfresh(hebb, "Forgot everything.");
  };
  for (const button of document.querySelectorAll("button")) button.disabled = false;
});

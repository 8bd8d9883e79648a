import type { WorkerHebb } from "hebb/worker";
import { Learner } from "../examples/learner.js";
import { Pad } from "../examples/pad.js";
import { Panel } from "../examples/panel.js";
import type { Stroke } from "../examples/picture.js";
import { type Prediction, ranked, showPredictions } from "../examples/predictions.js";
import { showNews, showProblem } from "../examples/status.js";
import { percent } from "../numbers.js";
import { withHebb } from "../start.js";
import { button, byId, download, mountShell } from "../shell.js";
import { type Classifier, learnDrawings } from "./classifier.js";
import { drawings, rasterise, roundStrokes } from "./strokes.js";
import { sketch, symbols } from "./symbols.js";
import { showInput, showPrototypes } from "./views.js";
import "../widgets.css";
import "./teach.css";

const labelField = byId("label", HTMLInputElement);
const news = byId("news", HTMLElement);
const downloadModel = byId("download-model", HTMLButtonElement);

function remark([best, rival]: Prediction[]): string {
  if (!best) return "Nothing has been taught yet.";
  return rival ? `with probability ${percent(best.probability)}` : "It knows only this label so far.";
}

async function classify(model: Classifier | undefined, strokes: Stroke[]): Promise<void> {
  const pixels = rasterise(strokes);
  showInput(pixels);
  if (strokes.length === 0) {
    showPredictions([], "Draw a symbol below.");
    return;
  }
  const predictions = model ? ranked(await model.classes, await model.probabilities(pixels)) : [];
  showPredictions(predictions, remark(predictions));
}

function start(hebb: WorkerHebb): void {
  const learner = new Learner<Stroke[], Classifier>((examples) => learnDrawings(hebb, examples));
  /** Whether the pad is empty because it was just taught. The second tap of a double tap is then no mistake. */
  let justTaught = false;
  const pad = new Pad(() => {
    justTaught = false;
    learner.predict((model) => classify(model, pad.strokes));
  });
  const panel = new Panel(hebb, drawings, (examples) => {
    learner.learn(examples, async (model) => {
      downloadModel.disabled = !model;
      await showPrototypes(model);
      await classify(model, pad.strokes);
    });
  });

  async function teachDrawing(): Promise<void> {
    const { strokes } = pad;
    if (strokes.length === 0) {
      if (!justTaught) showProblem(news, "Nothing to teach", "draw a symbol or pick an example first.");
      return;
    }
    pad.strokes = [];
    justTaught = true;
    const added = await panel.add([{ label: labelField.value, data: roundStrokes(strokes) }], news);
    if (!added && pad.strokes.length === 0) pad.strokes = strokes;
  }

  const symbolButtons = Object.entries(symbols).map(([name, symbol]) =>
    button(name, () => {
      pad.strokes = sketch(symbol);
      labelField.value = name;
    }),
  );
  byId("symbols", HTMLElement).append(...symbolButtons);
  byId("lesson", HTMLFormElement).onsubmit = (event) => {
    event.preventDefault();
    void teachDrawing();
  };
  byId("clear", HTMLButtonElement).onclick = () => (pad.strokes = []);
  byId("teach-all", HTMLButtonElement).onclick = () => {
    const examples = Object.entries(symbols).map(([label, symbol]) => ({ label, data: roundStrokes(sketch(symbol)) }));
    void panel.add(examples, news);
  };
  downloadModel.onclick = () => {
    learner.use(async (model) => {
      if (model) download("drawings.safetensors", await model.save());
    });
  };
  for (const control of byId("lesson", HTMLElement).querySelectorAll("button")) control.disabled = false;
  showNews(news, "Ready to learn.");
}

mountShell("teach");
withHebb(start);

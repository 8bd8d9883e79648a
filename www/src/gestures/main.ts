import type { WorkerHebb } from "hebb/worker";
import { rounded } from "../examples/example.js";
import { Learner } from "../examples/learner.js";
import { Panel } from "../examples/panel.js";
import { showPredictions } from "../examples/predictions.js";
import { percent } from "../numbers.js";
import { withHebb } from "../start.js";
import { byId, element, mountShell, palette } from "../shell.js";
import { RecordingForm } from "./form.js";
import { offerHeader } from "./header.js";
import { motion } from "./motion.js";
import { pointer } from "./pointer.js";
import { describeSamples, HOP, learnGestures, type Recogniser, WINDOW_SIZE } from "./recogniser.js";
import { EXAMPLE_LENGTH, recordingsOf, type Sample, type Source, STILL, traces } from "./source.js";
import "../widgets.css";
import "./gestures.css";

/** The source that the address names, or else the sensor on a touch screen and the pointer elsewhere. */
function chooseSource(): Source {
  const named = [motion, pointer].find(({ name }) => name === new URLSearchParams(location.search).get("source"));
  return named ?? (matchMedia("(pointer: coarse)").matches ? motion : pointer);
}

const source = chooseSource();
let recent: Sample[] = [];

function showReadings(sample: Sample): void {
  const readings = source.channels.map((channel, i) => {
    const key = element("b", {}, channel);
    key.style.color = palette[i] ?? "";
    return element("span", {}, key, (sample[i] ?? 0).toFixed(1));
  });
  byId("readings", HTMLElement).replaceChildren(...readings);
}

async function recognise(model: Recogniser | undefined): Promise<void> {
  const predictions = model && recent.length >= WINDOW_SIZE ? await model.predict(recent.slice(-WINDOW_SIZE)) : [];
  const [best] = predictions;
  if (!best) showPredictions([], model ? "Waiting for movement." : "Nothing has been recorded yet.");
  else
    showPredictions(
      predictions,
      best.label === STILL ? "No gesture." : `with probability ${percent(best.probability)}`,
    );
}

function start(hebb: WorkerHebb): void {
  const learner = new Learner<Sample[], Recogniser>((examples) => learnGestures(hebb, source, examples));
  const panel = new Panel(hebb, recordingsOf(source), (examples) => {
    byId("download-header", HTMLButtonElement).disabled = true;
    learner.learn(examples, async (model) => {
      await recognise(model);
      await offerHeader(model);
    });
  });
  const form = new RecordingForm(source, panel);
  byId("int8", HTMLInputElement).onchange = () => {
    learner.use(offerHeader);
  };
  let seen = 0;
  source.start({
    onSample(exact) {
      const sample = exact.map(rounded);
      recent = [...recent, sample].slice(-EXAMPLE_LENGTH);
      seen += 1;
      form.push(sample);
      // Every other sample is often enough for the eye.
      if (seen % 2 === 0) byId("traces", HTMLElement).replaceChildren(traces(recent, source));
      if (seen % HOP !== 0) return;
      showReadings(sample);
      learner.predict(recognise);
    },
    onUnavailable(reason) {
      form.showUnavailable(reason);
    },
  });
}

mountShell("gestures");
byId(`use-${source.name}`, HTMLAnchorElement).ariaCurrent = "true";
byId("samples", HTMLElement).textContent = describeSamples(source);
withHebb(start);

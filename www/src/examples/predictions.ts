import type { Label } from "hebb";
import { percent } from "../numbers.js";
import { byId, element } from "../shell.js";

const MAX_SHOWN = 4;
/** A label of more characters is shown in smaller type. */
const SHORT_LABEL = 10;

export interface Prediction {
  label: string;
  probability: number;
}

/** Every class with its probability, likeliest first. */
export function ranked(classes: readonly Label[], probabilities: ArrayLike<number>): Prediction[] {
  const predictions = classes.map((label, i) => ({ label: String(label), probability: probabilities[i] ?? 0 }));
  return predictions.sort((a, b) => b.probability - a.probability);
}

/** Live regions are read out whenever they are written, so this writes only what is new. */
function update(id: string, text: string): void {
  const target = byId(id, HTMLElement);
  if (target.textContent !== text) target.textContent = text;
}

/** Shows the likeliest predictions, and a line about them. */
export function showPredictions(predictions: Prediction[], remark: string): void {
  const best = predictions[0]?.label ?? "–";
  update("prediction", best);
  byId("prediction", HTMLElement).classList.toggle("long", best.length > SHORT_LABEL);
  update("remark", remark);
  const rows = predictions
    .slice(0, MAX_SHOWN)
    .map(({ label, probability }) =>
      element(
        "li",
        {},
        element("span", {}, label),
        element("progress", { value: probability, ariaHidden: "true" }),
        element("span", {}, percent(probability)),
      ),
    );
  byId("guesses", HTMLElement).replaceChildren(...rows);
}

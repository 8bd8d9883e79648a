import type { Label } from "hebb";
import { percent } from "../live/numbers.js";
import { byId, element } from "../shell.js";
import { SIDE } from "./strokes.js";

/** A label that the model knows. */
export interface ClassSummary {
  label: Label;
  examples: number;
  prototypes: number[][];
}

export interface Prediction {
  label: Label;
  probability: number;
}

function picture(pixels: number[], ariaLabel: string): HTMLCanvasElement {
  const canvas = element("canvas", { width: SIDE, height: SIDE, role: "img", ariaLabel });
  const image = new ImageData(SIDE, SIDE);
  pixels.forEach((ink, i) => (image.data[4 * i + 3] = 255 * ink));
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}

export function showInput(pixels: number[]): void {
  byId("input", HTMLElement).replaceChildren(picture(pixels, "The drawing as the model sees it"));
}

export function showClasses(classes: ClassSummary[], remove: (label: Label) => void): void {
  const removeButton = (label: Label): HTMLButtonElement => {
    const onclick = (): void => {
      remove(label);
    };
    return element(
      "button",
      { type: "button", ariaLabel: `Remove ${label}`, disabled: classes.length === 1, onclick },
      "Remove",
    );
  };
  const items = classes.map(({ label, examples, prototypes }) =>
    element(
      "li",
      {},
      element("div", { className: "row" }, ...prototypes.map((each) => picture(each, `A prototype of ${label}`))),
      element("strong", {}, String(label)),
      element("span", { className: "note" }, `${examples} ${examples === 1 ? "example" : "examples"}`),
      removeButton(label),
    ),
  );
  byId("prototypes", HTMLElement).replaceChildren(...items);
  byId("known", HTMLElement).replaceChildren(...classes.map(({ label }) => new Option(String(label))));
  byId("untaught", HTMLElement).hidden = classes.length > 0;
}

/** Shows the predictions, which come likeliest first, and a line about them. */
export function showPredictions(predictions: Prediction[], remark: string): void {
  byId("prediction", HTMLElement).textContent = String(predictions[0]?.label ?? "–");
  byId("remark", HTMLElement).textContent = remark;
  const rows = predictions.map(({ label, probability }) =>
    element(
      "li",
      {},
      element("span", {}, String(label)),
      element("progress", { value: probability, ariaHidden: "true" }),
      element("span", {}, percent(probability)),
    ),
  );
  byId("guesses", HTMLElement).replaceChildren(...rows);
}

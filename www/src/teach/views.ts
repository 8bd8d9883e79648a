import { byId, element } from "../shell.js";
import type { Classifier } from "./classifier.js";
import { SIDE } from "./strokes.js";

function pixelPicture(pixels: number[], ariaLabel: string): HTMLCanvasElement {
  const canvas = element("canvas", { width: SIDE, height: SIDE, role: "img", ariaLabel });
  const image = new ImageData(SIDE, SIDE);
  pixels.forEach((ink, i) => (image.data[4 * i + 3] = 255 * ink));
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}

export function showInput(pixels: number[]): void {
  byId("input", HTMLElement).replaceChildren(pixelPicture(pixels, "The drawing as the model sees it"));
}

export async function showPrototypes(model: Classifier | undefined): Promise<void> {
  const [classes, prototypes, owners] = model
    ? await Promise.all([model.classes, model.prototypes, model.prototypeClasses])
    : [[], [], []];
  const items = classes.map((label, index) => {
    const own = prototypes.filter((_, i) => owners[i] === index);
    const pictures = own.map((each) => pixelPicture(each, `A prototype of ${label}`));
    return element("li", {}, element("div", { className: "row" }, ...pictures), element("span", {}, String(label)));
  });
  byId("prototypes", HTMLElement).replaceChildren(...items);
}

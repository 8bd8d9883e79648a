import { byId } from "../shell.js";
import type { Point, Stroke } from "./strokes.js";

/** A square to draw on with a mouse, a pen or a finger. */
export class Pad {
  readonly #surface = byId("pad", SVGSVGElement);
  readonly #ink = byId("ink", SVGPathElement);
  readonly #onChange: () => void;
  #strokes: Stroke[] = [];
  /** The pointer that is drawing. A second finger is ignored. */
  #pointer?: number;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
    this.#surface.onpointerdown = (event) => {
      if (!event.isPrimary || event.button !== 0) return;
      this.#pointer = event.pointerId;
      this.#surface.setPointerCapture(event.pointerId);
      this.strokes = [...this.#strokes, [this.#place(event)]];
    };
    this.#surface.onpointermove = (event) => {
      if (event.pointerId !== this.#pointer) return;
      this.#strokes.at(-1)?.push(this.#place(event));
      this.#changed();
    };
    this.#surface.onpointerup = this.#surface.onpointercancel = (event) => {
      if (event.pointerId === this.#pointer) this.#pointer = undefined;
    };
  }

  get strokes(): Stroke[] {
    return this.#strokes;
  }

  set strokes(strokes: Stroke[]) {
    this.#strokes = strokes;
    this.#changed();
  }

  #changed(): void {
    // The closing move of no length makes a single tap show as a dot.
    this.#ink.setAttribute("d", this.#strokes.map((stroke) => `M${stroke.join(" ")}h0`).join(""));
    this.#onChange();
  }

  #place({ clientX, clientY }: PointerEvent): Point {
    const { left, top, width, height } = this.#surface.getBoundingClientRect();
    const inside = (value: number): number => Math.min(1, Math.max(0, value));
    return [inside((clientX - left) / width), inside((clientY - top) / height)];
  }
}

import { byId } from "../shell.js";
import { pathOf, type Point, type Stroke } from "./picture.js";

/** A square to draw on with a mouse, a pen or a finger. */
export class Pad {
  readonly #surface = byId("pad", SVGSVGElement);
  readonly #ink = byId("ink", SVGPathElement);
  readonly #onChange: () => void;
  #strokes: Stroke[] = [];
  /** The pointer that is drawing. A second finger is ignored. */
  #pointer?: number;

  /** With `trail`, the pad keeps only so many of the latest points, of the latest stroke. */
  constructor(onChange: () => void, trail?: number) {
    this.#onChange = onChange;
    this.#surface.onpointerdown = (event) => {
      if (!event.isPrimary || event.button !== 0) return;
      this.#pointer = event.pointerId;
      this.#surface.setPointerCapture(event.pointerId);
      this.strokes = [...(trail ? [] : this.#strokes), [this.#place(event)]];
    };
    this.#surface.onpointermove = (event) => {
      if (event.pointerId !== this.#pointer) return;
      const stroke = this.#strokes.at(-1) ?? [];
      stroke.push(this.#place(event));
      if (trail && stroke.length > trail) stroke.shift();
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
    this.#ink.setAttribute("d", pathOf(this.#strokes));
    this.#onChange();
  }

  #place({ clientX, clientY }: PointerEvent): Point {
    const { left, top, width, height } = this.#surface.getBoundingClientRect();
    const inside = (value: number): number => Math.min(1, Math.max(0, value));
    return [inside((clientX - left) / width), inside((clientY - top) / height)];
  }
}

/** The large picture: rows that glide from frame to frame, and that can be picked by pointer or keyboard. */
import { scatter, type Figure, type Options, type Scene } from "hebb/plot";
import { byId, palette } from "../shell.js";

type Place = readonly [number, number];

const GLIDE_MS = 220;
const STEPS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

const holder = byId("map", HTMLElement);
const picture = byId("picture", HTMLElement);
const ring = byId("ring", HTMLElement);

let places: Record<"points" | "prototypes", Place[]> = { points: [], prototypes: [] };
let picked: number | undefined;

function locate(figure: Figure, rows: Scene["points"] = []): Place[] {
  const [x, y] = [figure.scale("x"), figure.scale("y")];
  return rows.map((row) => [x?.apply(row[0] ?? 0) as number, y?.apply(row[1] ?? 0) as number]);
}

/** Where the drawing starts within the holder: a legend may come first. */
function origin(): Place {
  const outer = holder.getBoundingClientRect();
  const inner = picture.querySelector(".points")?.closest("svg")?.getBoundingClientRect() ?? outer;
  return [inner.left - outer.left, inner.top - outer.top];
}

function placeRing(): void {
  const place = picked === undefined ? undefined : places.points[picked];
  ring.hidden = !place;
  if (!place) return;
  const [left, top] = origin();
  ring.style.translate = `${left + place[0]}px ${top + place[1]}px`;
}

export function drawMap(scene: Scene, color?: Options["color"]): void {
  const width = holder.clientWidth;
  const figure = scatter(scene, {
    width,
    height: Math.min(420, Math.max(300, width * 0.7)),
    palette,
    ...(color && { color }),
  });
  picture.replaceChildren(figure);
  places = { points: locate(figure, scene.points), prototypes: locate(figure, scene.prototypes) };
  placeRing();
}

/** Draws a scene, and moves its marks there from where they were. The first scene spreads from the middle. */
export async function glideTo(scene: Scene, color?: Options["color"]): Promise<void> {
  const before = places;
  drawMap(scene, color);
  if (matchMedia("(prefers-reduced-motion: reduce)").matches || document.hidden) return;
  const middle: Place = [holder.clientWidth / 2, holder.clientHeight / 2];
  const movers = (["points", "prototypes"] as const).flatMap((name) =>
    Array.from(picture.querySelectorAll(`.${name} > *`), (mark, i) => ({
      mark,
      from: before[name][i] ?? middle,
      to: places[name][i] ?? middle,
    })),
  );
  const start = performance.now();
  for (let left = 1; ; left = Math.max(0, 1 - (performance.now() - start) / GLIDE_MS)) {
    for (const { mark, from, to } of movers) {
      const [x, y] = [to[0] + left * (from[0] - to[0]), to[1] + left * (from[1] - to[1])];
      if (mark.tagName === "circle") mark.setAttribute("transform", `translate(${x - to[0]},${y - to[1]})`);
      else mark.setAttribute("transform", `translate(${x},${y})`);
    }
    if (left === 0) return;
    await new Promise(requestAnimationFrame);
  }
}

export function clearMap(): void {
  picture.replaceChildren();
  places = { points: [], prototypes: [] };
  pickPoint(undefined);
}

export function pickPoint(point: number | undefined): void {
  picked = point;
  placeRing();
}

function nearestTo(event: PointerEvent): number {
  const box = holder.getBoundingClientRect();
  const [left, top] = origin();
  const [x, y] = [event.clientX - box.left - left, event.clientY - box.top - top];
  const distances = places.points.map((place) => Math.hypot(place[0] - x, place[1] - y));
  return distances.indexOf(Math.min(...distances));
}

/** The point that is `step` places to the right of the picked one. */
function beside(step: number): number | undefined {
  const order = [...places.points.entries()].sort((a, b) => a[1][0] - b[1][0]).map(([point]) => point);
  return order.at((order.indexOf(picked ?? -1) + step) % order.length);
}

/** Calls `listener` with each point that the user turns to. */
export function onPoint(listener: (point: number) => void): void {
  const choose = (point: number | undefined): void => {
    if (point !== undefined && point !== picked) listener(point);
  };
  for (const type of ["pointermove", "pointerdown"] as const) {
    holder.addEventListener(type, (event) => {
      choose(nearestTo(event));
    });
  }
  holder.addEventListener("keydown", (event) => {
    const step = STEPS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    choose(beside(step));
  });
}

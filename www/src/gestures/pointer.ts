import { Pad } from "../examples/pad.js";
import { byId } from "../shell.js";
import { resampler } from "./resample.js";
import { RATE, type Sample, type Source } from "./source.js";

const TRAIL_POINTS = 40;
/** A pointer at rest sends no events, so its position is repeated after this long. */
const IDLE_MS = 60;

export const pointer: Source = {
  name: "pointer",
  channels: ["x", "y"],
  units: "the velocity in widths of the pad per second, along x (to the right) and y (down)",
  instruction: "Draw on the pad",
  fullScale: 4,
  tremor: 0.04,
  gravity: 0,
  start(events) {
    // Only drawing counts as travel, so lifting the pen and putting it down elsewhere is no jump.
    let travel: [number, number] = [0, 0];
    let sampled: Sample = travel;
    let latestMove = 0;
    const resample = resampler((position) => {
      events.onSample(position.map((value, i) => RATE * (value - (sampled[i] ?? 0))));
      sampled = position;
    });
    const pad = new Pad(() => {
      const [from, to] = pad.strokes.at(-1)?.slice(-2) ?? [];
      if (!from || !to) return;
      travel = [travel[0] + to[0] - from[0], travel[1] + to[1] - from[1]];
      latestMove = performance.now();
      resample(latestMove, travel);
    }, TRAIL_POINTS);
    setInterval(() => {
      if (performance.now() - latestMove >= IDLE_MS) resample(performance.now(), travel);
    }, IDLE_MS);
    byId("pad", SVGSVGElement).removeAttribute("hidden");
  },
};

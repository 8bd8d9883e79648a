import * as Plot from "@observablehq/plot";
import { chart } from "../live/chart.js";
import { column } from "../numbers.js";
import { byId } from "../shell.js";

export interface Lane {
  name: string;
  colour?: string;
  muted?: boolean;
}

/** The height of a lane, in units of the signals. It is fixed, so that a muted source is seen to go. */
const LANE = 8;

/** Draws each column of `rows` in a lane of its own. */
export function drawTraces(id: string, times: number[], rows: number[][], lanes: Lane[]): void {
  const marks = lanes.map(({ name, colour = "currentColor", muted }, i) => [
    Plot.ruleY([-i * LANE], { strokeOpacity: 0.12 }),
    Plot.lineY(
      column(rows, i).map((value) => value - i * LANE),
      {
        x: times,
        stroke: colour,
        strokeOpacity: muted ? 0.3 : 1,
        clip: true,
      },
    ),
    Plot.text([muted ? `${name}\n(muted)` : name], { y: -i * LANE, frameAnchor: "left", textAnchor: "end", dx: -8 }),
  ]);
  chart(byId(id, HTMLElement), {
    height: 200,
    marginLeft: 68,
    marginTop: 22,
    ariaLabel: `Signals over time: ${lanes.map(({ name }) => name).join(", ")}`,
    x: { label: "time (s)", ticks: 3 },
    y: { domain: [(0.5 - lanes.length) * LANE, LANE / 2], ticks: [], label: "amplitude" },
    marks,
  });
}

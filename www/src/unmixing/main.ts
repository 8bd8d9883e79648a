import type { WorkerHebb } from "hebb/worker";
import { withHebb } from "../live/start.js";
import { alignment, column, count } from "../live/numbers.js";
import { Player, type Run } from "../live/player.js";
import { byId, element, mountShell, palette } from "../shell.js";
import { type Mixer, mountMixer } from "./mixer.js";
import { record, sources } from "./signals.js";
import { drawTraces, type Lane } from "./traces.js";
import "./unmixing.css";

const WINDOW = 600;
const SAMPLES_A_FRAME = 12;
/** Short enough to follow a new mixture within seconds. */
const MEMORY = 1500;
/** The correlation from which an output takes its source's colour. */
const RECOGNISED = 0.95;

const sourceLanes = sources.map(({ name }, i) => ({ name, colour: palette[i] }));
const sensorLanes = sources.map((_, i) => ({ name: `Sensor ${i + 1}` }));

function centred(values: number[]): number[] {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  return values.map((value) => value - mean);
}

/** For each source, the column of `rows` that is most like it, and their correlation. */
function matches(clean: number[][], rows: number[][]): { index: number; correlation: number }[] {
  const columns = sources.map((_, i) => centred(column(rows, i)));
  return sources.map((_, source) => {
    const signal = centred(column(clean, source));
    const correlations = columns.map((each) => alignment(signal, each));
    const correlation = Math.max(...correlations);
    return { index: correlations.indexOf(correlation), correlation };
  });
}

function outputLanes(found: ReturnType<typeof matches>, mixer: Mixer): Lane[] {
  return sources.map((_, output) => ({
    name: `Output ${output + 1}`,
    colour: palette[found.findIndex(({ index, correlation }) => index === output && correlation >= RECOGNISED)],
    muted: found.some(({ index }, source) => index === output && mixer.isMuted(source)),
  }));
}

function showScores(clean: number[][], stages: number[][][]): void {
  const found = stages.map((rows) => matches(clean, rows));
  const rows = sources.map(({ name }, source) => {
    const cells = found.map((stage) => element("td", {}, stage[source]?.correlation.toFixed(2) ?? ""));
    return element("tr", {}, element("th", { scope: "row" }, name), ...cells);
  });
  byId("scores", HTMLElement).replaceChildren(...rows);
}

async function start(hebb: WorkerHebb, mixer: Mixer): Promise<Run> {
  const model = await hebb.ica({ forget: MEMORY });
  let seen = 0;
  return {
    async advance() {
      await model.step(record(WINDOW + seen, SAMPLES_A_FRAME, mixer.mixture()).mixed);
      seen += SAMPLES_A_FRAME;
    },
    async draw() {
      const { times, clean, mixed } = record(seen, WINDOW, mixer.mixture());
      const separated = await model.project(mixed);
      const lanes = outputLanes(matches(clean, separated), mixer);
      const rebuilt = await model.reconstruct(separated.map((row) => row.map((y, i) => (lanes[i]?.muted ? 0 : y))));
      drawTraces("sources", times, clean, sourceLanes);
      drawTraces("sensors", times, mixed, sensorLanes);
      drawTraces("separated", times, separated, lanes);
      drawTraces("rebuilt", times, rebuilt, sensorLanes);
      showScores(clean, [mixed, separated, rebuilt]);
      byId("seen", HTMLElement).textContent = count(seen);
    },
    finished: () => false,
    dispose: () => model.dispose(),
  };
}

mountShell("unmixing");
withHebb((hebb) => {
  const mixer = mountMixer(() => {
    player.redraw();
  });
  const player = new Player(() => start(hebb, mixer));
});

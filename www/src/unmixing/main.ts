import type { WorkerHebb } from "hebb/worker";
import { withHebb } from "../start.js";
import { alignment, column, withCommas, mean } from "../numbers.js";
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
/** The correlation above which a source is most of an output's variance. Muting any other output would mute another source. */
const DOMINANT = Math.SQRT1_2;

const sourceLanes = sources.map(({ name }, i) => ({ name, colour: palette[i] }));
const sensorLanes = sources.map((_, i) => ({ name: `Sensor ${i + 1}` }));

function centred(values: number[]): number[] {
  const centre = mean(values);
  return values.map((value) => value - centre);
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
    muted: found.some(
      ({ index, correlation }, source) => index === output && correlation > DOMINANT && mixer.isMuted(source),
    ),
  }));
}

/** Names the muted sources that have no output to mute. */
function showUnmuted(found: ReturnType<typeof matches>, mixer: Mixer): void {
  const missing = sources.filter((_, i) => mixer.isMuted(i) && (found[i]?.correlation ?? 0) <= DOMINANT);
  const sentences = missing.map(({ name }) => `No output holds ${name}, so muting it changes nothing.`);
  byId("unmuted", HTMLElement).textContent = sentences.join(" ");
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
    seen: () => seen,
    limit: Infinity,
    pace: () => SAMPLES_A_FRAME,
    async learn(samples) {
      await model.step(record(WINDOW + seen, samples, mixer.mixture()).mixed);
      seen += samples;
    },
    async draw() {
      const { times, clean, mixed } = record(seen, WINDOW, mixer.mixture());
      const separated = await model.project(mixed);
      const found = matches(clean, separated);
      const lanes = outputLanes(found, mixer);
      const rebuilt = await model.reconstruct(separated.map((row) => row.map((y, i) => (lanes[i]?.muted ? 0 : y))));
      drawTraces("sources", times, clean, sourceLanes);
      drawTraces("sensors", times, mixed, sensorLanes);
      drawTraces("separated", times, separated, lanes);
      drawTraces("rebuilt", times, rebuilt, sensorLanes);
      showUnmuted(found, mixer);
      showScores(clean, [mixed, separated, rebuilt]);
      byId("seen", HTMLElement).textContent = withCommas(seen);
    },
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

import type { PCAOptions } from "hebb";
import type { WorkerHebb } from "hebb/worker";
import { withHebb } from "../start.js";
import { nextRows, rowsPerFrame } from "../live/rows.js";
import { column, withCommas, mean, percent } from "../numbers.js";
import { Player, type Run } from "../live/player.js";
import { loadSample } from "../samples.js";
import { byId, mountShell, showCredits } from "../shell.js";
import { drawComponents, drawProjection, drawSpectra, type Spectra } from "./pictures.js";
import "./spectra.css";

const PASSES = 8;
/** Two components need a few spectra before they span anything. */
const FIRST_ROWS = 4;
/** The difference in scores from which one norm is called better. */
const LEAD = 0.05;

type Model = Awaited<ReturnType<WorkerHebb["pca"]>>;

const spacing = byId("spacing", HTMLSelectElement);

async function readSpectra(hebb: WorkerHebb): Promise<Spectra> {
  const { data, rows, cols, labels } = await hebb.readTable(await loadSample("tecator"), { label: "label" });
  return {
    rows: Array.from({ length: rows }, (_, i) => Array.from(data.subarray(i * cols, (i + 1) * cols))),
    labels: labels ?? [],
  };
}

/** The share of the rows that one prototype a class, which is a straight border, gets right. */
async function separation(hebb: WorkerHebb, { rows, labels }: Spectra): Promise<number> {
  const classifier = await hebb.lvq({ prototypes: 1 });
  await classifier.train(rows, labels);
  const predicted = await classifier.predict(rows);
  await classifier.dispose();
  return predicted.filter((label, i) => label === labels[i]).length / labels.length;
}

/** The sign for each component that puts high fat toward its positive end, so that the panels can be compared. */
function signsOf({ rows, labels }: Spectra): number[] {
  const high = rows.filter((_, i) => labels[i] === "high");
  return [0, 1].map((j) => (mean(column(high, j)) < mean(column(rows, j)) ? -1 : 1));
}

/** Draws a model's components and projection, and returns its score. */
async function drawPanel(hebb: WorkerHebb, id: string, model: Model, { rows, labels }: Spectra): Promise<number> {
  const [projection, components] = await Promise.all([model.project(rows), model.components]);
  const signs = signsOf({ rows: projection, labels });
  const projected = { rows: projection.map((row) => row.map((y, j) => y * (signs[j] ?? 1))), labels };
  const score = await separation(hebb, projected);
  const curves = components.map((weights, j) => weights.map((weight) => weight * (signs[j] ?? 1)));
  drawComponents(byId(`${id}-components`, HTMLElement), curves);
  drawProjection(byId(`${id}-projection`, HTMLElement), projected);
  byId(`${id}-score`, HTMLElement).textContent = percent(score);
  return score;
}

function compare([sobolev = NaN, ...others]: number[]): string {
  const best = Math.max(...others);
  const verdict = Math.abs(sobolev - best) < LEAD ? "about as well as" : sobolev > best ? "better than" : "worse than";
  return `Sobolev now parts low from high fat ${verdict} the best other norm: ${percent(sobolev)} right, against ${percent(best)}.`;
}

async function start(hebb: WorkerHebb, spectra: Spectra): Promise<Run> {
  const norms: Record<string, PCAOptions> = {
    sobolev: { norm: "sobolev", spacing: 1 / Number(spacing.value) },
    l2: { p: 2 },
    l1: { p: 1 },
  };
  const panels = await Promise.all(
    Object.entries(norms).map(async ([id, norm]) => ({ id, model: await hebb.pca({ components: 2, ...norm }) })),
  );
  // The file has runs of similar samples. A stride that is prime to their number visits each once, well mixed.
  const stream = spectra.rows.map((_, i, rows) => rows[(i * 37) % rows.length] ?? []);
  const limit = PASSES * stream.length;
  let seen = 0;
  return {
    seen: () => seen,
    limit,
    pace: () => (seen ? rowsPerFrame(seen) : FIRST_ROWS),
    async learn(length) {
      const rows = nextRows(stream, seen, length);
      await Promise.all(panels.map(({ model }) => model.step(rows)));
      seen += length;
    },
    async draw() {
      const scores = await Promise.all(panels.map(({ id, model }) => drawPanel(hebb, id, model, spectra)));
      byId("reading", HTMLElement).textContent = compare(scores);
      byId("seen", HTMLElement).textContent = `${withCommas(seen)} of ${withCommas(limit)} steps, in ${PASSES} passes`;
    },
    dispose: () => Promise.all(panels.map(({ model }) => model.dispose())),
  };
}

mountShell("spectra");
showCredits("tecator");
withHebb(async (hebb) => {
  const spectra = await readSpectra(hebb);
  drawSpectra(spectra);
  addEventListener("resize", () => {
    drawSpectra(spectra);
  });
  spacing.addEventListener("input", new Player(() => start(hebb, spectra)).replay);
});

import type { PCAOptions } from "hebb";
import type { WorkerHebb } from "hebb/worker";
import { withHebb } from "../live/start.js";
import { count, nextRows, percent } from "../live/numbers.js";
import { Player, type Run } from "../live/player.js";
import { loadSample } from "../samples.js";
import { byId, mountShell, showCredits } from "../shell.js";
import { drawComponents, drawProjection, drawSpectra, type Spectra } from "./pictures.js";
import "./spectra.css";

const PASSES = 8;
/** Two components need a few spectra before they span anything. */
const FIRST_ROWS = 4;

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

async function start(hebb: WorkerHebb, spectra: Spectra): Promise<Run> {
  const norms: Record<string, PCAOptions> = {
    l2: { p: 2 },
    l1: { p: 1 },
    sobolev: { norm: "sobolev", spacing: 1 / Number(spacing.value) },
  };
  const panels = await Promise.all(
    Object.entries(norms).map(async ([id, norm]) => ({ id, model: await hebb.pca({ components: 2, ...norm }) })),
  );
  // The file has runs of similar samples. A stride that is prime to their number visits each once, well mixed.
  const stream = spectra.rows.map((_, i, rows) => rows[(i * 37) % rows.length] ?? []);
  const limit = PASSES * stream.length;
  let seen = 0;
  return {
    async advance() {
      const rows = seen ? nextRows(stream, seen, limit) : stream.slice(0, FIRST_ROWS);
      await Promise.all(panels.map(({ model }) => model.step(rows)));
      seen += rows.length;
    },
    async draw() {
      for (const { id, model } of panels) {
        const projected = { rows: await model.project(spectra.rows), labels: spectra.labels };
        drawComponents(byId(`${id}-components`, HTMLElement), await model.components);
        drawProjection(byId(`${id}-projection`, HTMLElement), projected);
        byId(`${id}-score`, HTMLElement).textContent = percent(await separation(hebb, projected));
      }
      byId("seen", HTMLElement).textContent = `${count(seen)} of ${count(limit)} steps, in ${PASSES} passes`;
    },
    finished: () => seen >= limit,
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
  spacing.addEventListener("input", new Player(() => start(hebb, spectra)).restart);
});

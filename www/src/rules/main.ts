import type { WorkerHebb } from "hebb/worker";
import { withHebb } from "../start.js";
import { nextRows, rowsPerFrame } from "../live/rows.js";
import { alignment, withCommas, withMinus } from "../numbers.js";
import { Player, type Run } from "../live/player.js";
import { byId, element, mountShell } from "../shell.js";
import { notationAt, outcomeOf, type Rule, rules } from "./catalogue.js";
import { drawAngles, drawCloud, length, type Moment, type Scene, unitName } from "./pictures.js";
import "./rules.css";

const LIMIT = 3000;

// Short weights, well away from the answer, so that both the turning and the growing show.
const starts = {
  pca: [
    [0.05, 0.5],
    [0.5, -0.05],
  ],
  mca: [[0.6, 0.1]],
};

const choice = byId("rule", HTMLSelectElement);
const slider = byId("p", HTMLInputElement);
const rate = byId("rate", HTMLSelectElement);

/** A tilted normal cloud. Its points come from an even sequence, so every run sees the same ones. */
const cloud = Array.from({ length: 400 }, (_, i) => {
  const radius = Math.sqrt(-2 * Math.log(((i + 0.5) * 0.754877666) % 1));
  const turn = 2 * Math.PI * i * 0.569840291;
  const [along, across] = [0.9 * radius * Math.cos(turn), 0.4 * radius * Math.sin(turn)];
  return [0.87 * along - 0.5 * across, 0.5 * along + 0.87 * across];
});

function show(id: string, text: string): void {
  byId(id, HTMLElement).textContent = text;
}

/** Reads the chosen rule, describes it, and keeps p within what it takes. */
function readSettings(): { rule: Rule; p: number } {
  const rule = rules.find((each) => each.rule === choice.value);
  if (!rule) throw new Error(`there is no rule called ${choice.value}`);
  const [least, most] = rule.exponents;
  const p = Math.min(most, Math.max(least, slider.valueAsNumber));
  slider.valueAsNumber = p;
  slider.disabled = least === most;
  show("exponent", String(p));
  show("name", rule.name);
  show("formula", rule.formula);
  show("outcome", outcomeOf(rule, p, rate.value !== ""));
  show("notation", notationAt(p));
  return { rule, p };
}

async function findTarget(hebb: WorkerHebb, kind: Rule["kind"], p: number): Promise<number[]> {
  const model = await hebb[kind]({ components: 1, p });
  await model.train(cloud);
  const [target = []] = await model.components;
  await model.dispose();
  return target;
}

const pair = (values: number[]): string => withMinus(`(${values.map((value) => value.toPrecision(2)).join(", ")})`);

function describeNudge({ latest, history }: Scene): string {
  const [before, now] = history.slice(-2);
  if (!before || !now) return "";
  if (now.seen === 1) return "Point 1 only sets the mean. Each later point nudges the weights.";
  const moves = now.weights.map((weights, unit) => {
    const change = weights.map((weight, j) => weight - (before.weights[unit]?.[j] ?? NaN));
    return `${unitName(unit)} by ${pair(change)}`;
  });
  const cause =
    now.seen - before.seen === 1
      ? `Point ${withCommas(now.seen)}, at ${pair(latest)},`
      : `Points ${withCommas(before.seen + 1)} to ${withCommas(now.seen)}`;
  return `${cause} moved ${moves.join(" and ")}.`;
}

function drawScene(scene: Scene, { seen, weights, angle }: Moment): void {
  drawCloud(scene);
  drawAngles(scene.history, LIMIT);
  show("nudge", describeNudge(scene));
  show("seen", withCommas(seen));
  show("angle", `${angle.toFixed(1)}°`);
  show("length", length(weights[0] ?? [], scene.p).toFixed(2));
}

function momentOf(seen: number, weights: number[][], target: number[]): Moment {
  return { seen, weights, angle: (Math.acos(alignment(weights[0] ?? [], target)) * 180) / Math.PI };
}

async function start(hebb: WorkerHebb): Promise<Run> {
  const { rule, p } = readSettings();
  const scene: Scene = { cloud, p, target: await findTarget(hebb, rule.kind, p), latest: [], history: [] };
  const initial = starts[rule.kind].slice(0, rule.units);
  const options = { p, initial, components: rule.units, ...(rate.value && { rate: Number(rate.value) }) };
  const model = await (rule.kind === "pca"
    ? hebb.pca({ ...options, rule: rule.rule })
    : hebb.mca({ ...options, rule: rule.rule }));
  let now = momentOf(0, initial, scene.target);
  scene.history.push(now);

  async function learn(points: number): Promise<void> {
    const rows = nextRows(cloud, now.seen, points);
    try {
      await model.step(rows);
    } catch (error) {
      if (points === 1) throw error;
      // A step that fails learns nothing, so single points lead up to the one that fails.
      for (let i = 0; i < points; i++) await learn(1);
      return;
    }
    now = momentOf(now.seen + points, await model.components, scene.target);
    scene.latest = rows.at(-1) ?? [];
    scene.history.push(now);
  }

  return {
    seen: () => now.seen,
    limit: LIMIT,
    pace: () => rowsPerFrame(now.seen),
    learn,
    draw() {
      drawScene(scene, now);
      return Promise.resolve();
    },
    dispose: () => model.dispose(),
  };
}

mountShell("rules");
for (const [kind, label] of Object.entries({ pca: "Principal components", mca: "Minor components" })) {
  const options = rules.filter((rule) => rule.kind === kind).map(({ name, rule }) => new Option(name, rule));
  choice.append(element("optgroup", { label }, ...options));
}
withHebb((hebb) => {
  const player = new Player(() => start(hebb));
  choice.oninput = player.restart;
  rate.oninput = player.restart;
  slider.oninput = player.replay;
});

// A classifier that learns digits from empty, one row a call. The figures are held against fixed limits.
import { mixed } from "../../support/samples.js";
import { load } from "../data.js";
import { hebb } from "../hebb.js";

const PASSES = 5;
const MEAN_MICROSECONDS = 50;
const LONGEST_MS = 10;

function classAfterClass({ rows, labels }) {
  const order = labels.map((_, i) => i).sort((i, j) => labels[i].localeCompare(labels[j]));
  return { rows: order.map((i) => rows[i]), labels: order.map((i) => labels[i]) };
}

/** The milliseconds of each call in one pass of a new model. */
function timeCalls({ rows, labels }) {
  const model = hebb.lvq();
  const times = rows.map((row, i) => {
    const start = performance.now();
    model.step(row, labels[i]);
    return performance.now() - start;
  });
  model.dispose();
  return times;
}

/** The least that a figure of a pass comes to, over several passes. */
function bestPass(figure) {
  return ({ train }) => Math.min(...Array.from({ length: PASSES }, () => figure(timeCalls(train))));
}

const meanMicroseconds = (times) => (1000 * times.reduce((a, b) => a + b)) / times.length;
const limit = (value) => [{ name: "the limit", time: () => value, target: 1 }];

export default Object.entries({ shuffled: mixed, "class after class": classAfterClass }).flatMap(([order, arrange]) => {
  const name = `lvq step digits from empty, ${order}`;
  const job = () => ({ train: arrange(load("digits")) });
  return [
    { name: `${name}, mean µs a row`, job, command: bestPass(meanMicroseconds), peers: limit(MEAN_MICROSECONDS) },
    { name: `${name}, longest call`, job, command: bestPass((times) => Math.max(...times)), peers: limit(LONGEST_MS) },
  ];
});

// Times a job in Hebb, in Node or in a browser. A job is { kind, options, call, train, test, form, single, budget }.
// Its sets are { data, rows, cols, labels }, and its call is a method of a model, or "load".
// "step", and any call with `single`, makes one pass over its set a row at a time.
import { best } from "./measure.js";

const views = ({ data, rows, cols }) => Array.from({ length: rows }, (_, i) => data.subarray(i * cols, (i + 1) * cols));

export const forms = {
  float32: ({ data, rows, cols }) => ({ data, rows, cols }),
  float64: ({ data, rows, cols }) => ({ data: Float64Array.from(data), rows, cols }),
  nested: (set) => views(set).map((row) => Array.from(row)),
  objects: (set) => views(set).map((row) => Object.fromEntries(Array.from(row, (value, j) => [`x${j}`, value]))),
};

function prepare(hebb, model, { call, train, test = train, form = "float32", single }) {
  const labels = train.labels ?? undefined;
  if (call === "step") {
    const rows = views(train);
    return () => rows.forEach((row, i) => model.step(row, labels?.[i]));
  }
  const input = forms[form](train);
  if (call === "train") return () => model.train(input, labels);
  model.train(input, labels);
  if (call === "save") return () => model.save();
  if (call === "load") {
    const file = model.save();
    return () => hebb.load(file).dispose();
  }
  const asked = single ? views(test) : forms[form](test);
  return single ? () => asked.forEach((row) => model[call](row)) : () => model[call](asked);
}

/** Returns the milliseconds of the first call and of the best. */
export function timeJob(hebb, job) {
  const model = hebb[job.kind](job.options);
  const work = prepare(hebb, model, job);
  const start = performance.now();
  work();
  const first = performance.now() - start;
  const warm = Math.min(first, best(work, job.budget));
  model.dispose();
  return { first, warm };
}

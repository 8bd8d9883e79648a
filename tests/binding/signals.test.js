import assert from "node:assert/strict";
import { test } from "node:test";
import { connect, init } from "hebb";
import { init as initWorker } from "hebb/worker";
import { readFileSync } from "node:fs";
import { start } from "../../dist/wasi.js";
import { near } from "../support/assert.js";
import { flat, root } from "../support/samples.js";
import { byChannel, logged, PACES, samplesOf, takes } from "../support/signals.js";

const hebb = await init();
const [known, unseen] = [takes(30, 80), takes(9, 70, 30)];
const activities = (list) => list.map(({ activity }) => activity);
const firstChannel = (take) => byChannel(take)[0];
const asArray = ({ x, y, z }) => [x, y, z];
const sum = (values) => values.reduce((a, b) => a + b);

const WINDOWS = { windowSize: 32, hop: 8 };
const [log, laterLog] = [logged(known), logged(unseen)];

function trained(kind, options, ...args) {
  const model = hebb[kind](options);
  model.train(...args);
  return model;
}

/** A model with windows. A regressor learns the pace. */
function windowed(kind) {
  const rows = kind === "regressor" ? log.map((row) => ({ ...row, activity: PACES[row.activity] })) : log;
  return trained(kind, WINDOWS, rows, { label: "activity", groups: "take" });
}

test("recordings of different lengths are rows that end in NaN", () => {
  const ragged = known.map(firstChannel);
  const lvq = trained("lvq", { series: true }, ragged, activities(known));
  assert.deepEqual(lvq.predict(unseen.map(firstChannel)), activities(unseen));
  assert.equal(lvq.predict(firstChannel(unseen[1])), "run");
  assert.equal(lvq.predict(Float32Array.from(firstChannel(unseen[2]))), "shake");

  const longest = Math.max(...ragged.map(({ length }) => length));
  const padded = ragged.map((row) => [...row, ...Array(longest - row.length).fill(NaN)]);
  assert.deepEqual(trained("lvq", { series: true }, flat(padded, Float64Array), activities(known)).save(), lvq.save());
});

test("a recording of several channels gets one answer in every form", () => {
  const lvq = trained("lvq", { series: true, shape: [3, 110] }, known.map(byChannel), activities(known));
  assert.equal(lvq.info().signal.channels, 3);
  assert.deepEqual(lvq.predict(unseen.map(byChannel)), activities(unseen));
  const wanted = lvq.probabilities(unseen.map(byChannel));
  assert.deepEqual(lvq.probabilities([byChannel(unseen[0])]), [wanted[0]]);
  assert.deepEqual(lvq.probabilities(unseen.map((take) => byChannel(take).flat())), wanted);
  const typed = unseen.map((take) => byChannel(take).map((channel) => Float64Array.from(channel)));
  assert.deepEqual(
    lvq.probabilities(typed),
    wanted.map((row) => Float64Array.from(row)),
  );

  const grouped = trained("lvq", { series: true }, log, { label: "activity", groups: "take" });
  near(grouped.probabilities(laterLog).flat(), wanted.flat(), 1e-4);
  assert.deepEqual(grouped.predict(unseen.map(byChannel)), activities(unseen));
});

test("groups are a column or one value a row, and series answer once for each", () => {
  const byName = trained("lvq", { series: true }, log, { label: "activity", groups: "take" });
  const byValue = trained("lvq", { series: true }, log.map(asArray), activities(log), {
    groups: log.map(({ take }) => take),
  });
  const groups = Int32Array.from(laterLog, ({ take }) => -take.slice(5));
  assert.deepEqual(byName.predict(laterLog), activities(unseen));
  assert.deepEqual(byValue.score(laterLog.map(asArray), { groups }), byName.score(laterLog));
  const { rows, data } = byValue.probabilities(flat(laterLog.map(asArray)), { groups });
  assert.deepEqual([rows, data.length], [9, 27]);
  assert.deepEqual(
    byName.explain(laterLog).map(({ winner }) => winner.label),
    activities(unseen),
  );
});

test("the column of groups is read whatever columns and ignore say", () => {
  const wanted = windowed("lvq").probabilities(laterLog);
  for (const settings of [{ columns: ["x", "y", "z"] }, { ignore: ["take"] }]) {
    const lvq = trained("lvq", WINDOWS, log, { label: "activity", groups: "take", ...settings });
    assert.deepEqual(lvq.probabilities(laterLog), wanted);
  }
});

test("targets and groups travel together, whatever the size of a row", () => {
  const rows = log.slice(1); // an odd number of float32 values leaves a gap before the targets
  for (const part of [log, rows]) {
    const teaching = [part.map(({ activity }) => PACES[activity]), { groups: part.map(({ take }) => take) }];
    const regressor = trained("regressor", { series: true }, flat(part.map(asArray)), ...teaching);
    const answers = regressor.predict(laterLog.map(asArray), { groups: laterLog.map(({ take }) => take) });
    near(
      answers,
      activities(unseen).map((activity) => PACES[activity]),
      0.3,
    );
  }
});

test("step teaches recordings and windows from empty", () => {
  const [series, windows] = [hebb.lvq({ series: true }), hebb.lvq(WINDOWS)];
  for (const take of known.slice(0, 15)) {
    series.step([byChannel(take)], [take.activity]);
    windows.step(take.samples, take.activity, { groups: take.samples.map(() => take.name) });
  }
  assert.deepEqual(series.predict(unseen.map(byChannel)), activities(unseen));
  assert.deepEqual(
    unseen.map(({ samples }) => windows.predict(samples).at(-1)),
    activities(unseen),
  );
});

test("evaluate takes recordings and groups", () => {
  const series = hebb.lvq({ series: true });
  for (const args of [
    [known.map(byChannel), activities(known), { folds: 3 }],
    [known.map(byChannel), activities(known), { groups: known.map((_, i) => i % 5) }],
    [log, { label: "activity", groups: "take", folds: 3 }],
    [log.map(asArray), activities(log), { groups: log.map(({ take }) => take), folds: 3 }],
  ]) {
    const { rows, accuracy } = series.evaluate(...args);
    assert.deepEqual([rows, accuracy], [30, 1]);
  }
  assert.ok(hebb.lvq(WINDOWS).evaluate(log, { label: "activity", groups: "take", folds: 3 }).accuracy > 0.95);
});

for (const kind of ["lvq", "vq", "regressor", "pca"]) {
  const model = windowed(kind);
  const operations = model.info().operations.filter((name) => name !== "reconstruct");
  const place = unseen.flatMap(({ samples }) => [...samples.keys()]);

  test(`${kind} answers null before the first whole window of each group`, () => {
    for (const name of operations) {
      const answered = model[name](laterLog).map((answer) => answer !== null);
      assert.deepEqual(
        answered,
        place.map((i) => i >= 31),
        name,
      );
    }
    const { data } = model.score(flat(unseen[0].samples));
    assert.equal(data.findLastIndex(Number.isNaN), 30);
  });

  test(`a stream of ${kind} gives the answers of the batch`, () => {
    const samples = unseen.flatMap((take) => take.samples);
    const main = operations.includes("predict") ? "predict" : "score";
    const push = (list) => list.map(model.stream().push);
    assert.deepEqual(push(samples), model[main](samples));
    assert.deepEqual(push(samples.map(([x, y, z]) => ({ z, y, x }))), model[main](samples));
    const typed = samples.map((sample) => Float32Array.from(sample));
    assert.deepEqual(push(typed), model[main](typed));
    assert.deepEqual(push(laterLog), model[main](laterLog));

    for (const name of operations) {
      const [stream, wanted] = [model.stream(), model[name](samples.slice(0, 100))];
      assert.equal(stream[name](), null, name);
      assert.deepEqual(stream[name](samples.slice(0, 45)), wanted.slice(0, 45), name);
      for (let i = 45; i < 100; i++) {
        stream.push(samples[i]);
        assert.deepEqual(stream[name](), wanted[i], name);
      }
    }
  });
}

test("a window goes on from call to call only while its group does", () => {
  const stream = windowed("lvq").stream();
  const block = (group) => stream.predict(samplesOf("run", 20, 1), { groups: Array(20).fill(group) }).at(-1);
  assert.deepEqual(
    ["ann", "ann", "bob", "bob"].map((group) => block(group) !== null),
    [false, true, false, true],
  );
});

test("a batch of many pieces is answered as one signal", () => {
  const lvq = windowed("lvq");
  const answers = lvq.predict(samplesOf("walk", 30_000, 1));
  assert.deepEqual([answers.length, answers.lastIndexOf(null)], [30_000, 30]);
});

test("a stream follows its model's classes, and ends by itself or with its model", () => {
  const lvq = windowed("lvq");
  const [stream, other] = [lvq.stream(), lvq.stream()];
  const samples = samplesOf("run", 64, 99);
  assert.equal(samples.map(stream.push).at(-1), "run");
  lvq.renameClass("run", "jog");
  assert.equal(stream.predict(), "jog");
  lvq.removeClass("walk");
  assert.equal(stream.predict(), "jog");
  stream[Symbol.dispose]();
  assert.throws(() => stream.push(samples[0]), { code: "disposed" });
  assert.equal(other.push(samples[0]), null);
  lvq.dispose();
  assert.throws(() => other.push(samples[0]), { code: "disposed" });
});

test("a warm stream takes no more of the module's memory", async () => {
  const instance = await start(new WebAssembly.Module(readFileSync(new URL("dist/hebb.wasm", root))));
  const stream = connect(instance).load(windowed("lvq").save()).stream();
  const { samples } = unseen[0];
  samples.forEach(stream.push);
  const before = instance.exports.memory.buffer.byteLength;
  for (let round = 0; round < 3000; round++) samples.forEach(stream.push);
  assert.equal(instance.exports.memory.buffer.byteLength, before);
});

test("relevances go by channel and by time scale", () => {
  const series = trained("lvq", { series: true }, known.map(byChannel), activities(known));
  for (const [lvq, names] of [
    [windowed("lvq"), ["x", "y", "z"]],
    [series, ["1", "2", "3"]],
  ]) {
    const { spans } = lvq.info().signal;
    assert.deepEqual(Object.keys(lvq.relevancesByColumn), names);
    assert.ok(lvq.relevances[0] > lvq.relevances[2]); // the last channel is noise
    assert.equal(lvq.scaleRelevances.length, spans.length + 1);
    near([sum(lvq.relevances), sum(lvq.scaleRelevances)], [1, 1], 1e-4);
    assert.deepEqual([lvq.filters.length, lvq.filters[0].length], [spans.length * 3 * 8, 9]);
    assert.match(String(lvq), /trained on \d+ (windows|recordings).*channels: 3.*most relevant: ("|channel)/s);
  }
});

test("an explanation blames the channel that has changed", () => {
  const vq = trained("vq", { series: true }, known.map(byChannel));
  const [x, y] = byChannel(unseen[0]);
  const [{ column, value, text }] = vq.explain([[x, y, x]])[0].reasons;
  assert.deepEqual([column, value, text], [3, null, "channel 3"]);
});

test("bad signals are refused by name", () => {
  const [series, lvq] = [trained("lvq", { series: true }, known.map(byChannel), activities(known)), windowed("lvq")];
  const [x, y, z] = byChannel(unseen[0]);
  const { samples } = unseen[0];
  for (const [call, code, message] of [
    [
      () =>
        series.predict([
          [x, y, z],
          [x, y],
        ]),
      "shape",
      /row 2/,
    ],
    [() => series.predict([[x, y, z.slice(1)]]), "shape", /row 1/],
    [() => series.predict([[x, y]]), "shape", /channels/],
    [() => series.predict([[x, y, z.with(3, "a")]]), "input", /row 1/],
    [() => series.stream(), "usage", /windowSize/],
    [() => lvq.predict(samples, { groups: [1, 2] }), "shape", /2 groups for 70 rows/],
    [() => lvq.predict(samples, { groups: samples.map((_, i) => (i === 4 ? null : 1)) }), "label", /row 5/],
    [() => lvq.predict(samples, { groups: true }), "option", /groups/],
    [() => hebb.lvq(WINDOWS).train(log, { label: "activity", groups: "subject" }), "option", /subject/],
    [() => lvq.stream().push([1, 2]), "shape", /2/],
    [() => lvq.stream().push({ x: 1, y: 2 }), "shape", /z/],
    [() => hebb.lvq().train(log, { label: "activity", groups: "take" }), "option", /groups/],
  ]) {
    assert.throws(call, { code, message });
  }
});

test("a worker gives the same models and the same streams", async (t) => {
  const worker = await initWorker();
  t.after(worker.terminate);
  for (const [options, ...args] of [
    [{ series: true }, known.map(byChannel), activities(known)],
    [{ series: true }, log.map(asArray), activities(log), { groups: log.map(({ take }) => take) }],
    [WINDOWS, log, { label: "activity", groups: "take" }],
  ]) {
    const [remote, wanted] = [await worker.lvq(options), trained("lvq", options, ...args).save()];
    await remote.train(...args);
    assert.deepEqual(await remote.save(), wanted);
    await remote.trainAsync(...args);
    assert.deepEqual(await remote.save(), wanted);
    for await (const { fraction } of remote.trainStates(...args)) assert.ok(fraction <= 1);
    assert.deepEqual(await remote.save(), wanted);
    assert.deepEqual(await remote.evaluateAsync(...args), hebb.lvq(options).evaluate(...args));
  }

  const lvq = windowed("lvq");
  const stream = await (await worker.load(lvq.save())).stream();
  const { samples } = unseen[0];
  assert.deepEqual(await Promise.all(samples.map((sample) => stream.push(sample))), lvq.predict(samples));
  assert.deepEqual(await stream.probabilities(), lvq.probabilities(samples).at(-1));
  await stream.dispose();
  await assert.rejects(stream.push(samples[0]), { code: "disposed" });
});

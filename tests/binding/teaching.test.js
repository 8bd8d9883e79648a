import assert from "node:assert/strict";
import { after, test } from "node:test";
import { init } from "hebb";
import { init as initWorker } from "hebb/worker";
import { hebbError } from "../support/assert.js";
import { sample, select } from "../support/samples.js";

const [here, other, worker, otherWorker] = await Promise.all([init(), init(), initWorker(), initWorker()]);
after(worker.terminate);
after(otherWorker.terminate);
const iris = sample("iris");
const examples = [0, 50, 100].map((i) => iris.rows[i]);
const [setosa, versicolor, virginica] = [0, 50, 100].map((i) => iris.labels[i]);

async function trained(hebb, { rows, labels } = iris) {
  const model = await hebb.lvq();
  await model.train(rows, labels);
  return model;
}

for (const [place, hebb, stranger] of [
  ["the page", here, other],
  ["a worker", worker, otherWorker],
]) {
  test(`answers and steps follow the edited classes in ${place}`, async () => {
    const model = await trained(hebb);
    assert.deepEqual(await model.predict(examples), [setosa, versicolor, virginica]);
    await model.renameClass(virginica, true);
    assert.deepEqual(await model.predict(examples), [setosa, versicolor, "true"]);
    await model.removeClass(setosa);
    assert.equal(await model.step(examples[1], versicolor), undefined);
    assert.deepEqual(await model.predict(examples.slice(1)), [versicolor, "true"]);

    const [note] = await model.step(examples[1], `${versicolor}r`);
    assert.equal(note.code, "class");
    assert.match(`${note}`, new RegExp(`if you meant "${versicolor}"`));
    await model.renameClass(`${versicolor}r`, versicolor);
    assert.deepEqual(await model.classes, [versicolor, "true"]);
  });

  test(`a bad edit is refused in ${place}`, async () => {
    const model = await trained(hebb);
    const before = await model.save();
    await assert.rejects(async () => model.removeClass("rose"), hebbError("label", new RegExp(`"rose".*${setosa}`)));
    for (const label of [undefined, NaN, {}, 2n ** 60n]) {
      await assert.rejects(async () => model.renameClass(setosa, label), hebbError("label"));
    }
    assert.deepEqual(await model.save(), before);
  });

  test(`merge joins models that saw different classes in ${place}`, async () => {
    const a = await trained(
      hebb,
      select(iris, (i) => i < 75),
    );
    const b = await trained(
      hebb,
      select(iris, (i) => i >= 75),
    );
    const merged = await hebb.merge([a, b]);
    assert.equal(merged.kind, "lvq");
    assert.deepEqual(await merged.predict(examples), [setosa, versicolor, virginica]);
    assert.deepEqual(await a.classes, [setosa, versicolor]);
    assert.deepEqual(await merged.save(), here.merge([here.load(await a.save()), here.load(await b.save())]).save());
  });

  test(`merge takes only a list of its own live models in ${place}`, async () => {
    const model = await trained(hebb);
    for (const models of [undefined, model, [model, null], [model, 1], [model, await trained(stranger)]]) {
      await assert.rejects(async () => hebb.merge(models), hebbError("usage", /list of models/));
    }
    await assert.rejects(async () => hebb.merge([]), hebbError("usage"));
    await model.dispose();
    await assert.rejects(async () => hebb.merge([model]), hebbError("disposed"));
  });
}

import assert from "node:assert/strict";
import { test } from "node:test";
import { init } from "hebb";
import { init as initWorker } from "hebb/worker";
import { hebbError } from "../support/assert.js";
import { sample } from "../support/samples.js";

const here = await init();
const { rows, labels } = sample("digits");
const endless = { rule: "sanger", rate: 1e-6, batch: 1, epochs: 10000, components: 16 };

// The worker is never terminated: an idle one must not keep Node alive.
for (const [place, hebb] of Object.entries({ here, "in a worker": await initWorker() })) {
  test(`trainStates ends with the model of train, ${place}`, async () => {
    const [model, twin] = [await hebb.lvq(), here.lvq()];
    let last;
    for await (last of model.trainStates(rows, labels)) assert.equal((await last.model.prototypes)[0].length, 64);
    const { steps, cost } = twin.train(rows, labels);
    assert.equal(last.model, model);
    assert.deepEqual([last.steps, last.cost, last.fraction], [steps, cost, 1]);
    assert.deepEqual(await model.save(), twin.save());
  });

  test(`snapshots move, last one state, and a break cancels, ${place}`, async () => {
    const model = await hebb.pca(endless);
    const seen = [];
    for await (const state of model.trainStates(rows)) {
      if (seen.push({ ...state, components: await state.model.components }) < 2) continue;
      await assert.rejects(async () => seen[0].model.info(), hebbError("disposed"));
      break;
    }
    assert.notDeepEqual(seen[0].components, seen[1].components);
    assert.equal((await model.info()).trained, false);
    await model.step(rows[0]);
  });

  test(`a signal ends trainStates, ${place}`, async () => {
    const controller = new AbortController();
    const states = (await hebb.pca(endless)).trainStates(rows, { signal: controller.signal });
    await states.next();
    controller.abort(new Error("enough"));
    await assert.rejects(states.next(), /enough/);
  });
}

test("questions between the pieces of trainAsync do not disturb it", async () => {
  const [model, twin] = [here.lvq({ epochs: 1 }), here.lvq({ epochs: 1 })];
  const columns = rows[0].map((_, j) => `x${j}`);
  model.step(rows, labels, { columns });
  let done = false;
  const fit = model.trainAsync(rows, labels, { columns }).finally(() => (done = true));
  while (!done) {
    model.predict([rows[0]], { columns: columns.toReversed() });
    await new Promise(setImmediate);
  }
  await fit;
  twin.train(rows, labels, { columns });
  assert.deepEqual(model.save(), twin.save());
});

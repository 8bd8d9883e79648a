import assert from "node:assert/strict";
import { test } from "node:test";
import { tableFromJSON } from "apache-arrow";
import { from } from "arquero";
import { init } from "hebb";
import { hebbError, refuses } from "../support/assert.js";
import { sample } from "../support/samples.js";

const hebb = await init();
const iris = sample("iris");
const flowers = iris.rows.map(([a, b, c, d], i) => ({
  site: "north",
  a,
  b: i === 3 ? null : b,
  c: BigInt(Math.round(10 * c)),
  d,
  species: iris.labels[i],
}));
const text = [Object.keys(flowers[0]), ...flowers.map(Object.values)].join("\n");
const label = "species";

const forms = {
  objects: (items) => items,
  Arrow: (items) => tableFromJSON(items.slice(0, 70)).concat(tableFromJSON(items.slice(70))),
  Arquero: from,
};

for (const [name, make] of Object.entries(forms)) {
  test(`${name}: text, gaps and BigInts give the model of the same CSV`, () => {
    const [model, twin, table] = [hebb.lvq(), hebb.lvq(), hebb.readTable(text, { label })];
    const { notes } = model.train(make(flowers), { label });
    twin.train(table);
    assert.match(notes.join("\n"), /"b"/);
    assert.deepEqual(model.save(), twin.save());
    assert.deepEqual(model.predict(make(flowers)), twin.predict(table));
    refuses(model, () => model.train(make(flowers), { label: "kind" }), "label", /"kind"/);
    refuses(model, () => model.project(make(flowers.map(({ a }) => ({ a })))), "shape", /"(b|site)"/);
  });

  test(`${name}: 64-bit labels come back as numbers, and gaps can be refused`, () => {
    const model = hebb.lvq();
    model.train(make(flowers.map(({ a, d }, i) => ({ a, d, id: BigInt(i % 2) }))), { label: "id" });
    assert.deepEqual(model.classes, [0, 1]);
    const strict = hebb.pca({ missing: "error" });
    assert.throws(() => strict.train(make(flowers)), hebbError("input", /row 4\b/));
  });
}

test("an Arquero table's filter and order are followed", () => {
  const model = hebb.pca();
  model.train(flowers);
  const view = from(flowers).filter("d.a > 6").orderby("d");
  assert.deepEqual(model.project(view), model.project(view.objects()));
});

test("objects are read by name, whatever the order or the home of their fields", () => {
  const model = hebb.pca();
  const items = iris.rows.map(([a, b, c, d]) => ({ a, b, c, d }));
  model.train(items);
  const layouts = [
    ({ a, b, c, d }) => ({ d, b, a, c }),
    ({ a, b, c, d }) => ({ a, b, c, d, e: 7 }),
    ({ a, ...rest }) => Object.assign(Object.create({ a }), rest),
    (item) => item,
  ];
  for (const first of layouts.keys()) {
    const mixed = items.map((item, i) => layouts[(first + (i >> 1)) % layouts.length](item));
    assert.deepEqual(model.project(mixed), model.project(iris.rows));
  }
});

test("a stray word never drops a column, and numbers in strings are numbers", () => {
  const model = hebb.pca();
  model.train(flowers);
  refuses(model, () => model.train([{ ...flowers[0], a: "five" }, ...flowers]), "input", /"a".*"five"|"five".*"a"/);
  const twin = hebb.pca();
  twin.train(flowers.map((flower) => ({ ...flower, d: String(flower.d) })));
  assert.deepEqual(twin.save(), model.save());
  refuses(model, () => model.train([{ site: "north" }]), "input", /no column/);
});

// Tables with categories, ids, dates and empty cells, from every source.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import * as arrow from "apache-arrow";
import { from } from "arquero";
import { init } from "hebb";
import { init as initWorker } from "hebb/worker";
import { hebbError, near, refuses } from "../support/assert.js";
import { asCSV, passengers } from "../support/passengers.js";

const [hebb, worker] = await Promise.all([init(), initWorker()]);
after(worker.terminate);
const label = "fate";
const people = passengers(300);
const used = ["sex", "age", "alone", "port", "fare"];

function trained(rows, settings = { label }, kind = "lvq") {
  const model = hebb[kind]();
  return { model, notes: model.train(rows, settings).notes ?? [] };
}

const noted = (notes, code) => notes.filter((note) => note.code === code).map(({ column }) => column);
const withoutEmpty = (item) => Object.fromEntries(Object.entries(item).filter(([, value]) => value !== null));
const asStrings = (item) =>
  Object.fromEntries(Object.entries(item).map(([name, value]) => [name, value?.toISOString?.() ?? `${value ?? ""}`]));

const sources = {
  CSV: (items, settings) => [hebb.readTable(asCSV(items), settings), {}],
  "JSON lines": (items, settings) => [
    hebb.readTable(items.map((item) => JSON.stringify(item)).join("\n"), settings),
    {},
  ],
  objects: (items, settings) => [items, settings],
  "objects without their empty keys": (items, settings) => [items.map(withoutEmpty), settings],
  "objects of strings": (items, settings) => [items.map(asStrings), settings],
  Arrow: (items, settings) => [arrow.tableFromJSON(items), settings],
  Arquero: (items, settings) => [from(items), settings],
};

for (const [name, make] of Object.entries(sources)) {
  test(`${name}: a mixed table gives the model that objects give, here and in a worker`, async () => {
    const want = trained(people).model;
    const [rows, settings] = make(people, { label });
    const { model, notes } = trained(rows, settings);
    assert.deepEqual(model.info().columns, used);
    assert.deepEqual(model.save(), want.save());
    assert.deepEqual([noted(notes, "id"), noted(notes, "time")], [["id"], ["booked"]]);
    assert.equal(noted(notes, "unlabelled").length, 1);

    const others = passengers(340).slice(300).reverse();
    assert.deepEqual(model.predict(make(others, {})[0]), want.predict(others));

    for (const other of [hebb.lvq(), await worker.lvq()]) {
      for (const call of ["train", "trainAsync"]) {
        const result = await other[call](rows, settings);
        assert.deepEqual(result.notes, notes);
        assert.equal(result.notes.join("\n"), notes.map(({ text }) => text).join("\n"));
        assert.deepEqual(await other.save(), want.save());
      }
    }
  });

  test(`${name}: ignore, keep and categorical overrule the model's choice`, async () => {
    const chosen = { label, ignore: ["port"], keep: ["id"], categorical: ["fare"] };
    const [rows, settings] = make(people, chosen);
    const { model } = trained(rows, settings);
    assert.deepEqual(model.info().columns, ["id", "sex", "age", "alone", "fare"]);
    assert.deepEqual(model.info().categories.map(Boolean), [false, true, false, true, true]);
    const remote = await worker.lvq();
    await remote.trainAsync(rows, settings);
    assert.deepEqual(await remote.save(), model.save());
  });

  test(`${name}: evaluate uses the categories, and takes groups from a column of text`, async () => {
    const [rows, settings] = make(people, { label });
    const grouped = { ...settings, groups: "port", folds: 3 };
    const { notes, ...result } = hebb.lvq().evaluate(rows, grouped);
    const listed = { label, ignore: ["port"], groups: people.map(({ port }) => port), folds: 3 };
    assert.ok(result.accuracy > 0.95);
    assert.equal(result.logLoss, hebb.lvq().evaluate(people, listed).logLoss);
    assert.deepEqual(await (await worker.lvq()).evaluateAsync(rows, grouped), { ...result, notes });
    assert.match(notes.join("\n"), /"booked"/);
  });
}

test("columns picks fields, and keeps them", () => {
  assert.deepEqual(trained(people, { label, columns: ["sex", "id"] }).model.info().columns, ["sex", "id"]);
  assert.throws(() => trained(people, { label, columns: ["sec"] }), hebbError("shape", /no column "sec"/));
  assert.throws(() => trained(people, { label, ignore: "id" }), hebbError("option", /ignore must be an array/));
});

test("a word or a key that turns up late is not lost", async () => {
  const plain = Array.from({ length: 40000 }, (_, i) => ({ size: i % 7, grade: i % 3, fate: i % 2 }));
  const late = {
    word: (item, i) => (i < 25000 ? item : { ...item, grade: item.fate ? "good" : "poor" }),
    key: (item, i) => (i < 25000 ? item : { ...item, weight: item.fate + (i % 5) }),
  };
  for (const change of Object.values(late)) {
    const items = plain.map(change);
    const table = hebb.readTable(asCSV(items), { label });
    const { model } = trained(table, {});
    assert.deepEqual(
      model.info().columns,
      Object.keys(items.at(-1)).filter((name) => name !== label),
    );
    assert.deepEqual(trained(items).model.save(), model.save());
    const remote = await worker.lvq();
    await remote.trainAsync(items, { label });
    assert.deepEqual(await remote.save(), model.save());
    assert.deepEqual(model.predict(items), model.predict(table));
    assert.deepEqual(
      hebb.lvq().evaluate(items, { label, folds: 2 }).folds,
      hebb.lvq().evaluate(table, { folds: 2 }).folds,
    );

    const twin = hebb.load(model.save());
    model.step(items, { label });
    twin.step(table);
    assert.deepEqual(model.save(), twin.save());
  }
});

test("a field of text with a few numbers is judged as in CSV", () => {
  const titles = people.map((person, i) => ({ ...person, title: i % 100 ? `The tale of ${i} nights` : 1776 + i }));
  const { model, notes } = trained(titles);
  assert.deepEqual(noted(notes, "text"), ["title"]);
  assert.deepEqual(model.save(), trained(hebb.readTable(asCSV(titles), { label }), {}).model.save());
});

test("nested values are text, and one that cannot be spelt names its cell", () => {
  const nested = people.map((person, i) => ({ ...person, place: { x: i, y: -i } }));
  assert.deepEqual(trained(nested).model.info().columns, used);
  nested[4].place.self = nested[4];
  assert.throws(() => trained(nested), hebbError("input", /row 5, column "place".*ignore/));
  assert.deepEqual(trained(nested, { label, ignore: ["place"] }).model.info().columns, used);
});

test("boolean labels are the words of a CSV file, and labels may be in a vector", async () => {
  const items = people.map((person) => ({ ...person, fate: person.fate && person.fate === "saved" }));
  const { model } = trained(items);
  assert.deepEqual(model.classes.toSorted(), ["false", "true"]);
  assert.deepEqual(model.save(), trained(hebb.readTable(asCSV(items), { label }), {}).model.save());

  const rows = [[0], [1], [8], [9]];
  const want = trained(rows, [3, 3, 7, 7]).model.save();
  const wide = BigInt64Array.of(3n, 3n, 7n, 7n);
  for (const labels of [wide, arrow.makeVector(wide), arrow.vectorFromArray([3, 3, 7, 7])]) {
    for (const other of [hebb.lvq(), await worker.lvq()]) {
      for (const call of ["train", "trainAsync"]) {
        await other[call](rows, labels);
        assert.deepEqual(await other.save(), want);
      }
    }
  }
  assert.throws(() => trained(rows, wide.with(3, 2n ** 53n + 1n)), hebbError("label", /row 4/));
});

test("Arrow's decimals and lists of fixed size are numbers, and its times and index are left out", async () => {
  const rows = 60;
  const each = (value) => Array.from({ length: rows }, (_, i) => value(i));
  const cents = each((i) => ((i * 37) % 101) - 50);
  const data = Uint32Array.from(cents.flatMap((value) => [value, ...Array(3).fill(value < 0 ? -1 : 0)]));
  const pairs = each((i) => (i === 9 ? null : [(i * 7) % 11, (i * 5) % 13]));
  const pair = new arrow.FixedSizeList(2, new arrow.Field("item", new arrow.Float32(), true));
  const days = each((i) => new Date(Date.UTC(2024, 0, 1 + ((i * 7) % 10))));
  const whole = new arrow.Table({
    price: arrow.makeVector(arrow.makeData({ type: new arrow.Decimal(2, 9, 128), length: rows, data })),
    v: arrow.vectorFromArray(pairs, pair),
    850: arrow.vectorFromArray(each((i) => i % 4)),
    a: arrow.vectorFromArray(days, new arrow.DateDay()),
    b: arrow.vectorFromArray(days, new arrow.TimestampMicrosecond()),
    c: arrow.vectorFromArray(
      each((i) => (i * 7) % 10),
      new arrow.TimeSecond(),
    ),
    __index_level_0__: arrow.vectorFromArray(each((i) => BigInt(3 * i))),
  }).select(["price", "v", "850", "a", "b", "c", "__index_level_0__"]);
  const table = whole.slice(5, 20).concat(whole.slice(20));
  const { model, notes } = trained(table, {}, "pca");
  assert.deepEqual([noted(notes, "time"), noted(notes, "id")], [["a", "b", "c"], ["__index_level_0__"]]);

  const lines = each((i) => [cents[i] / 100, ...(pairs[i] ?? ["", ""]), i % 4]).slice(5);
  const file = hebb.readTable(["price,v[0],v[1],850", ...lines].join("\n"), { header: true });
  assert.deepEqual(model.save(), trained(file, {}, "pca").model.save());
  const remote = await worker.pca();
  await remote.train(table);
  assert.deepEqual(await remote.save(), model.save());
});

test("step meets new categories, and returns only its new notes", async () => {
  for (const model of [hebb.lvq(), await worker.lvq()]) {
    const notes = await model.step(people, { label });
    assert.match(notes.join("\n"), /"booked"/);
    assert.equal(await model.step(people[0], { label }), undefined);
    for (let i = 0; i < 30; i++) await model.step({ ...people[0], port: "Oslo" }, { label });
    assert.ok((await model.info()).categories[3].includes("Oslo"));
  }
});

test("prototypes, means and reconstructions are in the user's values", () => {
  const { model } = trained(people);
  const { prototypes, prototypeClasses, classes, mean } = model;
  const labels = prototypeClasses.map((index) => classes[index]);
  assert.deepEqual(
    prototypes.map(([sex]) => sex),
    labels.map((fate) => (fate === "saved" ? "female" : "male")),
  );
  assert.deepEqual(model.predict(prototypes), labels);
  assert.deepEqual(model.project(prototypes)[1], model.project(prototypes[1]));
  assert.deepEqual(
    mean.map((value) => typeof value),
    ["string", "number", "string", "string", "number"],
  );
  assert.ok(model.info().features.includes("sex = female"));

  const pca = hebb.pca({ components: 4 });
  pca.train(people, { columns: ["port", "fare"], categorical: ["port"] });
  const projected = pca.project(people[1]);
  const flat = pca.reconstruct({ data: Float64Array.from(projected), rows: 1, cols: projected.length });
  for (const [port, fare] of [pca.reconstruct(projected), pca.reconstruct([projected])[0], flat.data]) {
    assert.equal(port, people[1].port);
    near([fare], [people[1].fare], 1e-3);
  }
  near(pca.project(flat).data, projected, 1e-3);
});

test("arrays may hold words where categories are expected, and a number there is not an index", () => {
  const { model } = trained(people);
  const rows = people.map((person) => used.map((name) => person[name]));
  assert.deepEqual(model.probabilities(rows), model.probabilities(people));
  refuses(model, () => model.predict([rows[0], rows[1].with(1, "old")]), "input", /row 2\b.*"old"/);

  const fates = people.map(({ fate }) => fate ?? "lost");
  assert.throws(() => trained(rows, fates), hebbError("input", /row 1, column 1 is the string/));
  const bare = hebb.lvq();
  bare.train(rows, fates, { categorical: [1, 3, 4] });
  assert.equal(bare.predict(rows[0]), people[0].fate);

  const zips = Array.from({ length: 60 }, (_, i) => [i % 7, 2 - (i % 3)]);
  const towns = zips.map(([, zip]) => `town ${zip}`);
  bare.train(zips, towns, { categorical: [2] });
  assert.deepEqual(bare.predict(zips), towns);
  assert.deepEqual(
    zips.map((row) => bare.predict(Float32Array.from(row))),
    towns,
  );
});

test("an explanation gives its reasons, the largest first", async () => {
  const { model } = trained(people);
  const items = [{ ...people[0], age: null }, ...people.slice(1)];
  const explanations = model.explain(items);
  const [{ reasons, shares }] = explanations;
  assert.deepEqual(reasons[0], { column: "sex", value: "female", share: shares[0], text: "sex = female" });
  assert.deepEqual(
    reasons.map(({ share }) => Math.abs(share)),
    shares.map(Math.abs).sort((a, b) => b - a),
  );
  assert.ok(reasons.some(({ value, text }) => value === null && text === "age is empty"));
  assert.deepEqual(model.explain(items[7]), explanations[7]);
  assert.deepEqual(model.explain(hebb.readTable(asCSV(items).replace("sex", "SEX"))), explanations);
  assert.deepEqual(await (await worker.load(model.save())).explain(items), explanations);

  const numeric = trained([[0], [1], [8], [9]], ["a", "a", "b", "b"]).model;
  const data = Float32Array.of(0.1, 8.1);
  const later = numeric.explain({ data, rows: 2, cols: 1 });
  data.fill(0);
  assert.equal(later[1].reasons[0].text, "column 1 = 8.1");
});

test("a table's text is refused beside other rows", () => {
  const table = hebb.readTable(asCSV(people), { label });
  const { model } = trained(table, {});
  const some = {
    ...table,
    data: table.data.slice(10 * table.cols),
    rows: table.rows - 10,
    labels: table.labels.slice(10),
  };
  refuses(model, () => model.train(some), "shape", /text: null/);
  refuses(model, () => model.predict({ ...table, data: table.data.toReversed() }), "shape", /text: null/);
  assert.deepEqual(model.predict(structuredClone(table)), model.predict(table));
  assert.deepEqual(trained({ ...some, text: null }, {}).model.info().columns, ["age", "fare"]);
});

test("encoding names the decoder, and nothing is guessed", () => {
  const bytes = Buffer.from("größe,art\n1,é\n2,ü\n", "latin1");
  assert.throws(() => hebb.readTable(bytes), hebbError("table", /encoding/));
  const table = hebb.readTable(bytes, { encoding: "windows-1252", label: "art" });
  assert.deepEqual([table.columns, table.labels], [["größe"], ["é", "ü"]]);
  assert.throws(() => hebb.readTable(bytes, { encoding: "utf-8" }), hebbError("table", /"utf-8"/));
  assert.throws(() => hebb.readTable(bytes, { encoding: "morse" }), hebbError("option", /"morse"/));
});

test("load takes no options", async () => {
  const file = trained(people).model.save();
  assert.throws(() => hebb.load(file, { reject: 0.8 }), hebbError("option", /new model/));
  await assert.rejects(worker.load(file, { reject: 0.8 }), hebbError("option", /new model/));
  assert.equal([file].map(hebb.load)[0].kind, "lvq");
});

test("a key may be spelt in another way in a later row", () => {
  const respell = ({ fare, sex, ...rest }, i) => (i % 3 === 2 ? { ...rest, Fare: fare, SEX_: sex } : people[i]);
  const want = trained(people).model;
  for (const make of [sources.objects, sources["JSON lines"]]) {
    assert.deepEqual(trained(...make(people.map(respell), { label })).model.save(), want.save());
    assert.deepEqual(want.probabilities(make(people.map(respell), {})[0]), want.probabilities(make(people, {})[0]));
  }
  const both = people.map((item, i) => (i % 2 ? { ...item, Fare: Math.sin(i) } : item));
  assert.deepEqual(trained(both).model.info().columns, [...used, "Fare"]);
  assert.throws(() => sources["JSON lines"](both, { label }), /spellings of "fare"/);
});

test("a column that is empty in every row is answered as empty cells", () => {
  const { model } = trained(people);
  const blank = people.slice(0, 20).map((item) => ({ ...item, age: null, port: null }));
  assert.deepEqual(model.predict(hebb.readTable(asCSV(blank))), model.predict(blank));
});

test("readTable takes the numbers of the file's columns in keep and categorical", () => {
  const number = (name) => Object.keys(people[0]).indexOf(name) + 1;
  const read = (keep, categorical) => hebb.readTable(asCSV(people), { label, ignore: ["sex"], keep, categorical });
  const { model } = trained(read([number("id")], [number("fare")]), {});
  assert.deepEqual(model.save(), trained(read(["id"], ["fare"]), {}).model.save());
  assert.deepEqual(model.info().columns, ["id", "age", "alone", "port", "fare"]);
});

test("the last state of a fit carries its notes", async () => {
  for (const model of [hebb.lvq(), await worker.lvq()]) {
    let last;
    for await (const state of model.trainStates(people, { label })) last = state;
    assert.equal(last.notes.join(), trained(people).notes.join());
  }
});

test("evaluate joins the spellings of a label as train does", () => {
  const rows = Array.from({ length: 60 }, (_, i) => [(i % 2) * 9 + i / 100]);
  const labels = rows.map((_, i) => (i % 2 ? "setosa" : i % 4 ? "caf\u00e9" : "cafe\u0301"));
  labels[1] = "Setosa";
  const { accuracy, classes, notes } = hebb.lvq().evaluate(rows, labels);
  assert.deepEqual([accuracy, classes.length], [1, 2]);
  assert.match(notes.join(), /"Setosa" as "setosa"/);
});

test("a note counts the rows without a label when it names a row", () => {
  const items = Array.from({ length: 300 }, (_, i) => ({ x: Math.sin(i) + (i % 2), kind: i % 7 ? i % 2 : null }));
  items[199].x = -99999;
  const { notes } = trained(items, { label: "kind" });
  assert.match(notes.find(({ code }) => code === "outlier").text, /row 200\b/);
});

// hebb/plot's pictures of rows: projections, clusters, maps and scores.
import assert from "node:assert/strict";
import { test } from "node:test";
import { skip } from "../support/browser.js";
import { passengers } from "../support/passengers.js";
import { sampleText } from "../support/samples.js";
import { openIrisPlots } from "./plots.js";

test("plots of rows", { skip }, async (t) => {
  const { page, world, count, texts, attributes } = await openIrisPlots(t);

  await t.test("at rank 2, each row lies in the region of its winning prototype", async () => {
    const inside = await world.evaluate(({ plot, lvq, table, show }) => {
      const figure = plot.projection(lvq, table);
      show(figure);
      const regions = figure.querySelectorAll(".regions path");
      const { data, cols } = lvq.project(table);
      return lvq.explain(table).filter(({ winner }, i) => {
        const [x, y] = [figure.scale("x").apply(data[i * cols]), figure.scale("y").apply(data[i * cols + 1])];
        return regions[winner.prototype].isPointInFill(new globalThis.DOMPoint(x, y));
      }).length;
    });
    assert.equal(inside, 150);
    assert.equal(await count(".prototypes path"), 6);
  });

  // The fill of the region under each row.
  const regionsUnder = (figure) =>
    figure.evaluate((figure) => {
      const regions = [...figure.querySelectorAll(".regions path")];
      return [...figure.querySelectorAll(".points path")].map((point) => {
        const { e, f } = point.transform.baseVal[0].matrix;
        return regions.find((region) => region.isPointInFill(new globalThis.DOMPoint(e, f)))?.getAttribute("fill");
      });
    });
  await t.test("regions agree with predict where the nearest prototype in the picture does not", async () => {
    const drawn = await world.evaluateHandle(({ plot, hebb, show }, text) => {
      const digits = hebb.readTable(text.split("\n").slice(0, 300).join("\n"), { label: "label" });
      const lvq = hebb.lvq();
      lvq.train(digits);
      const figure = plot.projection(lvq, digits);
      show(figure);
      return Object.assign(figure, { wanted: lvq.predict(digits).map(figure.scale("color").apply) });
    }, sampleText("digits"));
    assert.deepEqual(await regionsUnder(drawn), await drawn.evaluate(({ wanted }) => wanted));
    assert.equal(new Set(await attributes("span[class$=swatch] svg", "fill")).size, 8);
  });

  await t.test("a class may be called after a colour or a shape", async () => {
    const points = [1, 2].map((x) => [x, x]);
    await world.evaluate(({ plot, show }, points) => show(plot.scatter({ points, labels: ["blue", "red"] })), points);
    assert.deepEqual(await attributes(".points path", "fill"), ["#0072b2", "#e69f00"]);
  });

  await t.test("clusters take the colour and the number that predict gives", async () => {
    const wanted = await world.evaluate(({ plot, hebb, show }, rows) => {
      const vq = hebb.vq({ prototypes: 4 });
      vq.train(rows, { ignore: ["fate"] });
      show(plot.clusters(vq, rows));
      return vq.predict(rows).map((cluster) => plot.palette[cluster]);
    }, passengers(120));
    assert.deepEqual(await attributes(".points path", "fill"), wanted);
    assert.deepEqual(await texts(".numbers text"), ["0", "1", "2", "3"]);
    await assert.rejects(
      world.evaluate(({ plot, lvq, table }) => plot.clusters(lvq, table)),
      /has no clusters/,
    );
  });

  await t.test("clusters lie in the principal plane, and projection colours them by their labels", async () => {
    const [drawn, wanted] = await world.evaluate(({ plot, hebb, pca, table, show }) => {
      const vq = hebb.vq({ prototypes: 3, scale: pca.info().options.scale });
      vq.train(table);
      const figures = [plot.projection(vq, table), plot.projection(pca, table)];
      show(figures[0]);
      return figures.map((figure) => figure.scale("x").domain);
    });
    drawn.forEach((end, i) => assert.ok(Math.abs(end - wanted[i]) < 0.01));
    assert.deepEqual(await texts("span[class$=swatch]"), ["setosa", "versicolor", "virginica"]);
  });

  await t.test("each cell of a map counts the rows that project to it", async () => {
    const som = await world.evaluateHandle(({ hebb, table }) => {
      const model = hebb.vq({ rule: "som", grid: [2, 5] });
      model.train(table);
      return model;
    });
    const places = await world.evaluate(({ plot, table, show }, som) => {
      show(plot.mapGrid(som, { ...table, labels: null }));
      return [...som.project(table).data];
    }, som);
    const counts = Array(10).fill(0);
    for (let i = 0; i < places.length; i += 2) counts[5 * places[i] + places[i + 1]]++;
    assert.deepEqual((await texts(".counts text")).map(Number), counts.filter(Boolean));
    assert.equal(new Set(await attributes(".cells rect", "x")).size, 5);
    await world.evaluate(({ plot, table, show }, som) => show(plot.mapGrid(som, table)), som);
    assert.deepEqual(await texts("span[class$=swatch]"), ["setosa", "versicolor", "virginica"]);
    const [domain, widths] = await world.evaluate(
      ({ plot, table }, som) => [
        plot.mapGrid(som, table, { column: 2 }).scale("color").domain,
        som.prototypes.map((row) => row[1]),
      ],
      som,
    );
    assert.deepEqual(domain, [Math.min(...widths), Math.max(...widths)]);
    await assert.rejects(
      world.evaluate(({ plot, lvq, table }) => plot.mapGrid(lvq, table)),
      /has no grid/,
    );
  });

  await t.test("the rows above the threshold's line are the anomalies", async () => {
    const flagged = await world.evaluate(({ plot, hebb, table, show }) => {
      const vq = hebb.vq();
      vq.train(table);
      const rows = [3, 3.2, 30, 3000].map((width) => [5, width, 1.5, 0.2]);
      show(plot.scores(vq, rows));
      return vq.isAnomaly(rows);
    });
    assert.deepEqual(flagged, [false, false, true, true]);
    const line = Number(await page.getAttribute(".threshold line", "y1"));
    const heights = (await attributes(".points path", "transform")).map((place) => parseFloat(place.split(",")[1]));
    assert.deepEqual(
      heights.map((y) => y < line - 1),
      flagged,
    );
    assert.deepEqual(
      (await attributes(".points path", "fill")).map((fill) => fill === "#d55e00"),
      flagged,
    );
  });

  await t.test("a regressor's targets get a ramp, and a place beside its predictions", async () => {
    const rows = Array.from({ length: 60 }, (_, i) => ({ a: (i * 7) % 11, b: (i * 5) % 13 }));
    for (const row of rows) row.y = (row.a + row.b) * 1e12;
    rows[0].y = null;
    const regressor = await world.evaluateHandle(({ hebb }, rows) => {
      const model = hebb.regressor();
      model.train(rows, { label: "y" });
      return model;
    }, rows);
    const type = await world.evaluate(
      ({ plot, show }, [model, rows]) => {
        const figure = plot.projection(model, rows, { labels: "y" });
        show(figure);
        return figure.scale("color").type;
      },
      [regressor, rows],
    );
    assert.equal(type, "linear");
    assert.equal(await count(".points circle"), 60);
    assert.equal(await count(".regions"), 0);
    assert.equal(new Set(await attributes(".ramp rect", "fill")).size, 64);

    const { drawn, wanted } = await world.evaluate(
      ({ plot }, [model, rows]) => {
        const result = model.evaluate(rows, { label: "y" });
        const read = (figure) =>
          [...figure.querySelectorAll(".points circle")].flatMap(({ cx, cy }) => [
            figure.scale("x").invert(cx.baseVal.value),
            figure.scale("y").invert(cy.baseVal.value),
          ]);
        const pairs = (answers) => answers.flatMap((answer, i) => [rows[i + 1].y, answer]);
        return {
          drawn: [plot.predictedAgainstTrue(model, rows, { labels: "y" }), plot.predictedAgainstTrue(result)].flatMap(
            read,
          ),
          wanted: [model.predict(rows).slice(1), result.heldOut.predictions].flatMap(pairs),
        };
      },
      [regressor, rows],
    );
    assert.equal(drawn.length, 4 * 59);
    drawn.forEach((value, i) => assert.ok(Math.abs(value - wanted[i]) < 1e9));
  });

  await t.test("fractions get a ramp under any model, unless a scale is named", async () => {
    const types = await world.evaluate(({ plot }) => {
      const scene = { points: [[0], [1]], labels: [0.5, 2] };
      return [{}, { color: { type: "categorical" } }].map(
        (options) => plot.scatter(scene, options).scale("color").type,
      );
    });
    assert.deepEqual(types, ["linear", "ordinal"]);
  });

  await t.test("objects name their label, and plain rows need none", async () => {
    await world.evaluate(({ plot, pca, table, show }) => {
      const flower = (kind, size) => ({ kind, ...Object.fromEntries(table.columns.map((name) => [name, size])) });
      show(plot.projection(pca, [flower(10, 1), flower(2, 5)], { labels: "kind" }));
    });
    assert.deepEqual(await texts("span[class$=swatch]"), ["2", "10"]);
    await world.evaluate(({ plot, pca, show }) => show(plot.projection(pca, [[5, 3, 1, 0]])));
    assert.equal(await count(".points circle"), 1);
  });

  await t.test("64-bit labels share their class with the prototypes", async () => {
    await world.evaluate(({ plot, hebb, show }) => {
      const rows = [1, 2, 8, 9].map((x) => ({ x, y: x % 2, id: BigInt(x > 5) }));
      const lvq = hebb.lvq();
      lvq.train(rows, { label: "id" });
      show(plot.projection(lvq, rows, { labels: "id" }));
    });
    assert.deepEqual(await texts("span[class$=swatch]"), ["0", "1"]);
  });
});

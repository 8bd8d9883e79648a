// Compiled by package.test.js, never run.
import { init, type Label, type Matrix, type VQOptions } from "hebb";
import { init as initInline } from "hebb/inline";
import { init as initWorker } from "hebb/worker";
import type { Table } from "apache-arrow";
import type { ColumnTable } from "arquero";

const hebb = await init();
const pca = hebb.pca({ components: 2, rule: "sanger" });
const lvq = hebb.lvq({ relevance: "diagonal" });
const objects = [{ width: 1, kind: "a" }];

pca.project([1, 2]) satisfies number[];
pca.project([[1, 2]]) satisfies number[][];
pca.project(objects) satisfies number[][];
pca.project(new Float32Array(2)) satisfies Float32Array;
pca.project([new Float32Array(2)]) satisfies Float32Array[];
pca.project({ data: new Float32Array(2), rows: 1, cols: 2 }) satisfies Matrix<Float32Array>;
pca.project(hebb.readTable("")) satisfies Matrix<Float64Array>;
pca.score([1, 2]) satisfies number;
lvq.predict(objects[0]) satisfies Label | null;
lvq.predict(objects) satisfies (Label | null)[];
lvq.train(objects, { label: "kind" });
await lvq.trainAsync([[1, 2]], ["a"], { onProgress: ({ fraction }) => fraction });
await pca.trainAsync([[1, 2]], { signal: AbortSignal.timeout(1) });

lvq.train(objects, { label: "kind", ignore: ["id"], keep: [2], categorical: ["zip"] }).notes?.[0]?.text satisfies
  string | undefined;
lvq.predict([1.5, "red", null]) satisfies Label | null;
lvq.predict([[1.5, "red"]]) satisfies (Label | null)[];
lvq.explain({ width: 1 }).reasons satisfies { text: string }[];
lvq.step([1, 2], true);

const loaded = hebb.load(lvq.save());
if (loaded.kind === "lvq") loaded.classes satisfies Label[];

lvq.renameClass("a", 1);
lvq.removeClass(1);
hebb.merge([lvq, lvq]).classes satisfies Label[];

declare const frame: Table | ColumnTable;
pca.project(frame) satisfies number[][];
for await (const { model } of lvq.trainStates(frame, { label: "kind" })) model.prototypes satisfies number[][];
(await initInline()).pca().components satisfies number[][];

const worker = await initWorker();
const remote = await worker.lvq();
remote.predict([[1, 2]]) satisfies Promise<(Label | null)[]>;
remote.trainAsync(objects, { label: "kind" }) satisfies Promise<{ steps: number }>;
for await (const { model } of remote.trainStates(objects)) model.prototypes satisfies Promise<number[][]>;
await worker.pca({ metric: remote });
remote.removeClass("a") satisfies Promise<void>;
(await worker.merge([remote, remote])).classes satisfies Promise<Label[]>;
const restored = await worker.load(await remote.save());
if (restored.kind === "lvq") restored.classes satisfies Promise<Label[]>;

const gestures = hebb.lvq({ series: true });
declare const recordings: Float32Array[][];
gestures.train(recordings, ["wave"]);
gestures.predict(recordings) satisfies (Label | null)[];
gestures.train(objects, { label: "kind", groups: "recording" });
gestures.filters satisfies number[][];
declare const anyOptions: VQOptions;
hebb.vq(anyOptions).score([1, 2]) satisfies number;
declare const anyKind: "pca" | "lvq";
hebb[anyKind]({ seed: 1 }).score([1, 2]) satisfies number;

const windowed = hebb.vq({ windowSize: 100, hop: 50 });
windowed.score([[1, 2]], { groups: [7] }) satisfies (number | null)[];
windowed.score(hebb.readTable("")) satisfies Matrix;
hebb.merge([windowed, windowed]).stream().push({ x: 1 }) satisfies number | null;
hebb.lvq({ windowSize: 100 }).stream().probabilities() satisfies number[] | null;
const remoteWindowed = await worker.vq({ windowSize: 100 });
(await remoteWindowed.stream()).push([1, 2]) satisfies Promise<number | null>;

lvq.export("c", { weights: "int8", prefix: "fan" }) satisfies string;
lvq.export("onnx") satisfies Uint8Array;
lvq.measureExport("js", {}, objects).agreement satisfies number | undefined;
remoteWindowed.export("js") satisfies Promise<string>;

// @ts-expect-error: there is no score before the first whole window
windowed.score([[1, 2]]) satisfies number[];
// @ts-expect-error: nor is there one in a worker
remoteWindowed.score([1, 2]) satisfies Promise<number>;
// @ts-expect-error: mca has no windows
hebb.mca({ windowSize: 100 });
// @ts-expect-error: relevance is an option of lvq
hebb.pca({ relevance: "none" });
// @ts-expect-error: a single row does not give a batch
pca.project([1, 2]) satisfies number[][];

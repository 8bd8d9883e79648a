import type { ExportOptions } from "hebb";
import type { WorkerHebb } from "hebb/worker";
import type { Example } from "../examples/example.js";
import { type Prediction, ranked } from "../examples/predictions.js";
import { restRecordings } from "./rest.js";
import { RATE, type Sample, type Source, STILL } from "./source.js";

export const WINDOW_SIZE = RATE;
export const HOP = RATE / 5;
/** A low rank keeps the header small. */
const RANK = 8;

export interface Header {
  text: string;
  weightBytes: number;
  /** The share of the learned windows on which the header gives the page's class. */
  agreement: number;
}

export interface Recogniser {
  /** The classes of one window, likeliest first. */
  predict(window: Sample[]): Promise<Prediction[]>;
  header(weights: ExportOptions["weights"]): Promise<Header>;
  dispose(): Promise<void>;
}

/** What a program must give to the header. */
export const describeSamples = ({ channels, units }: Source): string =>
  `The header expects ${RATE} samples a second. Each is ${channels.length} numbers: ${units}.`;

/** Learns the gestures, and rest as one more class, so that the header knows it too. */
export async function learnGestures(
  hebb: WorkerHebb,
  source: Source,
  gestures: Example<Sample[]>[],
): Promise<Recogniser> {
  const rest = restRecordings(source, WINDOW_SIZE).map((data) => ({ label: STILL, data }));
  const examples = [...gestures, ...rest];
  const samples = examples.flatMap(({ data }) => data);
  const labels = examples.flatMap(({ label, data }) => data.map(() => label));
  const groups = examples.flatMap(({ data }, i) => data.map(() => i));
  const model = await hebb.lvq({ windowSize: WINDOW_SIZE, hop: HOP, rank: RANK });
  await model.trainAsync(samples, labels, { groups, columns: source.channels });
  const classes = await model.classes;
  return {
    async predict(window) {
      const probabilities = (await model.probabilities(window)).at(-1);
      return probabilities ? ranked(classes, probabilities) : [];
    },
    async header(weights) {
      const options = { weights, prefix: "gesture" };
      const code = await model.export("c", options);
      const { weightBytes, agreement = 0 } = await model.measureExport("c", options, samples, { groups });
      return { text: `/* ${describeSamples(source)} */\n${code}`, weightBytes, agreement };
    },
    dispose: () => model.dispose(),
  };
}

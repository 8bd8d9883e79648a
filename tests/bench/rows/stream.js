// Live answers for three channels at a window of 128 and a hop of 32, one sample a call. The limit is 500000 samples a second.
import { logged, takes } from "../../support/signals.js";
import { hebb } from "../hebb.js";
import { best } from "../measure.js";

const SAMPLES = 500_000;
const peers = [{ name: "the limit", time: () => 1000, target: 1 }];

const forms = {
  "typed arrays": ({ x, y, z }) => Float32Array.of(x, y, z),
  arrays: ({ x, y, z }) => [x, y, z],
  objects: ({ x, y, z }) => ({ x, y, z }),
};

function pushAll({ kind, train, samples }) {
  const model = hebb[kind]({ windowSize: 128, hop: 32 });
  model.train(train, { label: "activity", groups: "take" });
  const stream = model.stream();
  return best(() => {
    for (let i = 0; i < SAMPLES; i++) stream.push(samples[i % samples.length]);
  });
}

function row(kind, form) {
  const job = () => ({ kind, train: logged(takes(30, 1000)), samples: logged(takes(6, 1000, 30)).map(forms[form]) });
  return { name: `${kind} stream of ${SAMPLES} samples as ${form}`, job, command: pushAll, peers };
}

export default [...Object.keys(forms).map((form) => row("lvq", form)), row("vq", "typed arrays")];

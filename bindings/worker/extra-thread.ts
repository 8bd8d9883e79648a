/** The program of an extra worker. It keeps nothing from one piece of work to the next. */
import type { Engine } from "../engine.js";
import { HebbError } from "../errors.js";
import { hebbOf } from "../hebb.js";
import { isItem } from "../values.js";
import { invoke } from "./invoke.js";
import type { AnswerWork, Work } from "./protocol.js";

function runTask(engine: Engine, task: Uint8Array): Uint8Array {
  const { exports } = engine;
  const id = engine.check(exports.beginTask(task.length));
  try {
    engine.replyBytes().set(task);
    while (engine.check(exports.runTask(id)) === 0);
    return engine.replyBytes().slice();
  } finally {
    exports.endTask(id);
  }
}

function answer(engine: Engine, { file, name, args }: AnswerWork): unknown {
  const model = hebbOf(engine).load(file);
  try {
    return invoke(model, name, args);
  } finally {
    model.dispose();
  }
}

/** Work that fails has no result, and is done again by the worker that lent it. A broken instance ends this worker. */
function attempt(engine: Engine, work: Work): unknown {
  try {
    return work instanceof Uint8Array ? runTask(engine, work) : answer(engine, work);
  } catch (error) {
    if (error instanceof HebbError && error.code !== "internal") return null;
    throw error;
  }
}

/** The buffers that can move with some bytes or a matrix, in place of being copied. */
export function buffersOf(value: unknown): Transferable[] {
  const data = isItem(value) && "data" in value ? value.data : value;
  return ArrayBuffer.isView(data) ? [data.buffer] : [];
}

/** Answers each message on the port with its result. A first message, without one, says that it is ready. */
export function join(engine: Engine, port: MessagePort): void {
  port.onmessage = ({ data }: MessageEvent<Work>) => {
    const result = attempt(engine, data);
    port.postMessage(result, buffersOf(result));
  };
  port.postMessage(null);
}

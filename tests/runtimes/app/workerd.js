// The handler that `workerd test` calls.
import { init } from "hebb";
import module from "hebb/hebb.wasm";
import { fingerprint } from "./fingerprint.js";
import { overflow } from "./overflow.js";
import example from "./worker.js";

// The top level is the strictest place: its clock stands still, as a deployed Worker's does while it computes.
const hashes = await fingerprint(await init({ module }));

async function post(body) {
  const response = await example.fetch(new Request("http://localhost/", { method: "POST", body }));
  return [response.status, await response.json()];
}

export default {
  async test() {
    const answers = [await post("[[5.0, 3.4], [6.6, 3.0]]"), await post("[[1]]")];
    const sliced = await fingerprint(await init({ module }), "trainAsync");
    console.log(JSON.stringify({ hashes, answers, sliced, overflowed: overflow(await init({ module })) }));
  },
};

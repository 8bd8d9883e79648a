// A Cloudflare Worker that classifies the JSON rows posted to it. Install hebb and wrangler, then: npx wrangler dev
import { HebbError, init } from "hebb";
import module from "hebb/hebb.wasm";

const hebb = await init({ module });

// A larger model would be trained elsewhere, and come from `hebb.load(bytes)`.
const sepals = [
  [5.1, 3.5],
  [4.9, 3.1],
  [7.0, 3.2],
  [6.5, 2.8],
];
const lvq = hebb.lvq();
lvq.train(sepals, ["setosa", "setosa", "versicolor", "versicolor"]);

export default {
  async fetch(request) {
    try {
      return Response.json({ labels: lvq.predict(await request.json()) });
    } catch (error) {
      if (!(error instanceof HebbError || error instanceof SyntaxError)) throw error;
      return Response.json({ error: error.message }, { status: 400 });
    }
  },
};

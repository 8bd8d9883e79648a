import wine from "./wine.js";

const models = [
  ["pca", { components: 3 }],
  ["pca", { components: 2, kernel: "gaussian", scale: "standard" }],
  ["mca", {}],
  ["ica", { components: 3 }],
  ["lvq", {}],
];

async function hash(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The hashes of some saved models and of an evaluation. Every call is awaited, so that hebb/worker fits too. */
export async function fingerprint(hebb, train = "train") {
  const hashes = [];
  for (const [kind, options] of models) {
    const model = await hebb[kind](options);
    const { supervised } = await model.info();
    const data = supervised ? [wine.rows, wine.labels] : [wine.rows];
    await model[train](...data);
    await model.step(...data);
    hashes.push(await hash(await model.save()));
  }
  // So many folds make hebb/worker start its extra workers.
  const evaluation = await (await hebb.lvq()).evaluate(wine.rows, wine.labels, { folds: 30 });
  hashes.push(await hash(new TextEncoder().encode(JSON.stringify(evaluation))));
  return hashes;
}

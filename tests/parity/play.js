// Plays jobs through the binding, in Node or in a page. hashes/main.go does the same in Go.

async function hash(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** A job has either `rows` of numbers, which go as a matrix, or the `cells` of a table, which go as objects. */
function rowsOf(job, from, to) {
  if (job.cells) {
    return job.cells.slice(from, to).map((row) => Object.fromEntries(job.columns.map((name, j) => [name, row[j]])));
  }
  const Data = job.bits === 32 ? Float32Array : Float64Array;
  return { data: Data.from(job.rows.slice(from, to).flat()), rows: to - from, cols: job.rows[0].length };
}

const valuesOf = (answer) => answer.data ?? Float64Array.from(answer.flat());

const spell = (answers) => new TextEncoder().encode(answers.join("\n"));

function streamed(hebb, { kind, options }, ...taught) {
  const model = hebb[kind](options);
  model.step(...taught);
  return model;
}

async function playJob(hebb, job) {
  const lines = [];
  let model, projected;
  for (const { name, from, to, classes } of job.calls) {
    const rows = rowsOf(job, from, to);
    const labels = (job.labels ?? job.targets)?.slice(from, to);
    const groups = job.groups?.slice(from, to);
    let bytes;
    if (name === "new") model = hebb[job.kind](job.options);
    else if (name === "reload") model = hebb.load(model.save());
    else if (name === "step" && rows.rows === 1) model.step(rows.data, labels?.[0]);
    else if (name === "step" || name === "train") model[name](rows, labels, { categorical: job.categorical, groups });
    else if (name === "merge") model = hebb.merge([model, streamed(hebb, job, rows, labels, { groups })]);
    else if (classes) model[name](...classes);
    else if (name === "save") bytes = model.save();
    else if (name === "predict") bytes = spell(model.predict(rows, { groups }));
    else if (name === "isAnomaly") bytes = spell(model.isAnomaly(rows, { groups }).map(Boolean));
    else if (name === "project") bytes = valuesOf((projected = model.project(rows, { groups })));
    else bytes = valuesOf(model[name](name === "reconstruct" ? projected : rows, { groups }));
    if (bytes) lines.push(`${name} ${await hash(bytes)}`);
  }
  return lines;
}

/** Returns, for each job by name, the hash of every saved model and output. */
export async function play(hebb, jobs) {
  const hashes = {};
  for (const job of jobs) hashes[job.name] = await playJob(hebb, job);
  return hashes;
}

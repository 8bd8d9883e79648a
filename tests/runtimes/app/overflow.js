// Asks for more than 128 MB can hold, and then goes on working.
const cols = 1000;
const row = Float32Array.from({ length: cols }, (_, j) => j % 7);

export function overflow(hebb) {
  const rows = [
    [1, 2],
    [2, 5],
    [4, 6],
  ];
  const earlier = hebb.pca();
  earlier.train(rows);
  const before = earlier.save().join();

  const model = hebb.pca();
  let refusal = null;
  try {
    // The rows are one array, so only the module needs memory for them.
    model.train(new Array(40_000).fill(row));
  } catch (error) {
    refusal = error.code ?? String(error);
  }
  model.train(rows);
  return { refusal, kept: earlier.save().join() === before, refitted: model.save().join() === before };
}

/** Makes a queue that runs one task at a time, so that no model is replaced halfway through a task that uses it. */
export function taskQueue(onError: (error: unknown) => void): (task: () => Promise<void>) => Promise<void> {
  let last = Promise.resolve();
  return (task) => (last = last.then(task).catch(onError));
}

/** Follows a live signal. Its push takes one sample, and answers for the latest whole window, or with null before the first. */
export function stream(answer = mainAnswer) {
  const channels = columns.map(() => []);
  let count = 0;
  let latest = null;
  return {
    push(sample) {
      Array.from(toCells(typeof sample === "number" ? [sample] : sample), toNumber).forEach((value, channel) => {
        if (channels[channel].push(value) > windowSize) channels[channel].shift();
      });
      count++;
      if (count >= windowSize && (count - windowSize) % hop === 0) latest = answer(channels);
      return latest;
    },
  };
}

// Made-up sensor data. Each activity has its own pace, and only the first two of the three channels show it.

export const PACES = { walk: 0.25, run: 0.8, shake: 1.7 };

/** A seeded source of numbers from 0 to 1. */
function uniform(seed) {
  let state = 1 + ((seed * 7919 + 104729) % 2147483646);
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

/** So many samples of an activity, each as [x, y, z]. */
export function samplesOf(activity, length, seed) {
  const random = uniform(seed);
  const [pace, phase] = [PACES[activity] * (0.95 + 0.1 * random()), 100 * random()];
  return Array.from({ length }, (_, t) =>
    [Math.sin(pace * t + phase), 0.5 * Math.cos(2 * pace * t + phase), 0].map((value) => value + 0.3 * random()),
  );
}

/** Recordings of different lengths, in which the activities take turns. */
export function takes(count, shortest, firstSeed = 0) {
  return Array.from({ length: count }, (_, i) => {
    const activity = Object.keys(PACES)[i % 3];
    return {
      name: `take ${firstSeed + i}`,
      activity,
      samples: samplesOf(activity, shortest + (i % 7) * 5, firstSeed + i),
    };
  });
}

export const byChannel = ({ samples }) => samples[0].map((_, c) => samples.map((sample) => sample[c]));

/** The samples of all the takes, as a logger would write them. */
export const logged = (list) =>
  list.flatMap(({ name, activity, samples }) => samples.map(([x, y, z]) => ({ take: name, x, y, z, activity })));

function pool(samples, mean, group, dilation) {
  const pools = new Float64Array(48);
  for (let i = 0; i < samples.length; i++) {
    for (let f = 0; f < 8; f++) {
      let response = 0;
      for (let tap = 0, at = i - 4 * dilation; tap < 9; tap++, at += dilation) {
        if (at >= 0 && at < samples.length) response += filters[72 * group + 9 * f + tap] * (samples[at] - mean);
      }
      const side = (f >> 2) * 24 + (f % 4) + (response < 0 ? 4 : 0);
      const size = 2 * abs(response);
      pools[side] = max(pools[side], size);
      pools[side + 8] += (size * size) / samples.length;
      pools[side + 16] += sqrt(2 * size) / samples.length;
    }
  }
  return pools.map((value, k) => value ** [0.5, 0.25, 1][(k % 24) >> 3]);
}

/** A recording is the samples of each channel, in an array or an object. One channel can stand alone. */
function featuresOf(recording) {
  const features = new Float64Array(width);
  const channels = typeof recording[0] === "number" ? [recording] : recording;
  toCells(channels).forEach((cells, channel) => {
    const samples = Array.from(cells ?? [], (cell) => toNumber(cell, channel));
    if (samples.length === 0 || samples.some(Number.isNaN)) {
      throw new RangeError(`channel ${columns[channel] || channel + 1} has no samples, or an empty one`);
    }
    const mean = samples.reduce((sum, value) => sum + value) / samples.length;
    set(features, channel, mean);
    dilations.forEach((dilation, scale) => {
      const group = scale * columns.length + channel;
      pool(samples, mean, group, dilation).forEach((value, k) => set(features, columns.length + 48 * group + k, value));
    });
    for (let i = 0; i < rawLength; i++) {
      const position = (i * (samples.length - 1)) / max(1, rawLength - 1);
      const before = Math.floor(position);
      const value = samples[before] + (position - before) * ((samples[before + 1] ?? 0) - samples[before]);
      set(features, columns.length * (1 + 48 * dilations.length) + channel * rawLength + i, value);
    }
  });
  return features;
}

function featuresOf(row) {
  const features = new Float64Array(width);
  toCells(row).forEach((cell, j) => {
    const { value = j, date, words, indicators, empty = -1, other, unknown } = encoding[j] ?? {};
    let indicator = -1;
    if (words) {
      indicator = isEmpty(cell) ? empty : (indicators[findWord(words, cell)] ?? other);
      if (indicator < 0) for (const feature of unknown) features[feature] = NaN;
    } else {
      set(features, value, toNumber(date ? readDate(cell) : cell, j));
      if (Number.isNaN(features[value])) indicator = empty;
    }
    if (indicator >= 0) features[indicator] = 1;
  });
  return features;
}

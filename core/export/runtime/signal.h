
/* Adds the responses of eight filters to one channel to their statistics. */
static inline void hebb_pool(float pools[48], const float *filters, int dilation, const hebb_input *samples, int32_t length, hebb_input mean) {
  for (int32_t i = 0; i < length; i++) {
    float patch[9];
    for (int tap = 0; tap < 9; tap++) {
      const int32_t at = i + (tap - 4) * dilation;
      patch[tap] = at < 0 || at >= length ? 0 : (float)(samples[at * HEBB_COLUMNS] - mean);
    }
    for (int f = 0; f < 8; f++) {
      float response = 0;
      for (int tap = 0; tap < 9; tap++) response += filters[9 * f + tap] * patch[tap];
      float *side = pools + f / 4 * 24 + f % 4 + (response < 0 ? 4 : 0);
      const float size = 2 * hebb_abs(response);
      side[0] = hebb_max(side[0], size);
      side[8] += size * size;
      side[16] += hebb_sqrt(2 * size);
    }
  }
}

static inline void hebb_features(const hebb_input *samples, int32_t length, float *features) {
  for (int channel = 0; channel < HEBB_COLUMNS; channel++) {
    const hebb_input *own = samples + channel;
    hebb_input mean = 0;
    for (int32_t i = 0; i < length; i++) mean += own[i * HEBB_COLUMNS] - own[0];
    mean = own[0] + mean / (hebb_input)length;
    hebb_set(features, channel, mean);
    for (int scale = 0; scale < HEBB_SCALES; scale++) {
      const int group = scale * HEBB_COLUMNS + channel;
      float pools[48] = {0};
      hebb_pool(pools, hebb_filters + 72 * group, hebb_dilations[scale], own, length, mean);
      for (int k = 0; k < 48; k++) {
        const float average = pools[k] / (float)length;
        const float value = k % 24 < 8 ? hebb_sqrt(pools[k]) : k % 24 < 16 ? hebb_sqrt(hebb_sqrt(average)) : average;
        hebb_set(features, HEBB_COLUMNS + 48 * group + k, value);
      }
    }
    for (int32_t i = 0; i < HEBB_RAW_LENGTH; i++) {
      const int32_t gaps = HEBB_RAW_LENGTH > 1 ? HEBB_RAW_LENGTH - 1 : 1;
      const int32_t before = i * (length - 1) / gaps;
      const hebb_input fraction = (hebb_input)(i * (length - 1) % gaps) / (hebb_input)gaps;
      const hebb_input left = own[before * HEBB_COLUMNS];
      const hebb_input right = fraction > 0 ? own[(before + 1) * HEBB_COLUMNS] : left;
      hebb_set(features, HEBB_COLUMNS * (1 + 48 * HEBB_SCALES) + channel * HEBB_RAW_LENGTH + i, left + fraction * (right - left));
    }
  }
}

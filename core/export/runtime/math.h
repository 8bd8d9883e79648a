/* These stand in for libm. Each is right to about seven digits. */

static inline float hebb_from_bits(uint32_t bits) {
  float x;
  memcpy(&x, &bits, sizeof x);
  return x;
}

static inline uint32_t hebb_bits(float x) {
  uint32_t bits;
  memcpy(&bits, &x, sizeof bits);
  return bits;
}

static inline float hebb_min(float a, float b) { return b < a ? b : a; }
static inline float hebb_max(float a, float b) { return b > a ? b : a; }
static inline float hebb_abs(float x) { return hebb_from_bits(hebb_bits(x) & 0x7fffffffu); }

/* Looking at the bits also works where the compiler assumes that there is no NaN. */
static inline int hebb_is_nan(float x) { return (hebb_bits(x) & 0x7fffffffu) > 0x7f800000u; }
static inline float hebb_fill(float x, float fallback) { return hebb_is_nan(x) ? fallback : x; }

static inline float hebb_sqrt(float x) {
  float inverse = hebb_from_bits(0x5f375a86u - (hebb_bits(x) >> 1));
  if (x < 1e-37f) return 0;
  for (int i = 0; i < 3; i++) inverse *= 1.5f - 0.5f * (x * inverse) * inverse;
  return x * inverse;
}

static inline float hebb_exp(float x) {
  if (x < -87) return 0;
  x = hebb_min(x, 88);
  const int32_t n = (int32_t)(x * 1.44269504f + 127.5f) - 127;
  const float r = x - (float)n * 0.693359375f + (float)n * 2.12194440e-4f;
  float sum = 1;
  for (int i = 7; i > 0; i--) sum = 1 + sum * r / (float)i;
  return sum * hebb_from_bits((uint32_t)(n + 127) << 23);
}

static inline float hebb_exponent(float x) { return (float)(hebb_bits(x) >> 23) - 127; }
static inline float hebb_mantissa(float x) { return hebb_from_bits((hebb_bits(x) & 0x7fffffu) | 0x3f800000u); }
static inline float hebb_log_lines(float x) { return hebb_exponent(x) + (hebb_mantissa(x) - 1); }

static inline float hebb_log(float x) {
  const float t = (hebb_mantissa(x) - 1) / (hebb_mantissa(x) + 1);
  float sum = 0;
  for (int i = 13; i > 0; i -= 2) sum = sum * t * t + 2 / (float)i;
  return sum * t + hebb_exponent(x) * 0.693147181f;
}

static inline float hebb_pow(float x, float power) { return x < 1e-37f ? 0 : hebb_exp(power * hebb_log(x)); }


/* The latest samples of a live signal. Start one as all zeros, and make it so again after a gap. */
typedef struct {
  hebb_input samples[HEBB_WINDOW_SIZE * HEBB_COLUMNS];
  int32_t count;
} hebb_stream;

/* Adds one sample, and returns 1 if that completes a window. Then give stream->samples and HEBB_WINDOW_SIZE to the functions above. */
static inline int hebb_push(hebb_stream *stream, const hebb_input *sample) {
  const size_t bytes = HEBB_COLUMNS * sizeof *sample;
  if (stream->count == HEBB_WINDOW_SIZE) {
    stream->count -= HEBB_HOP;
    if (stream->count > 0) memmove(stream->samples, stream->samples + (HEBB_WINDOW_SIZE - stream->count) * HEBB_COLUMNS, (size_t)stream->count * bytes);
  }
  if (stream->count >= 0) memcpy(stream->samples + stream->count * HEBB_COLUMNS, sample, bytes);
  return ++stream->count == HEBB_WINDOW_SIZE;
}

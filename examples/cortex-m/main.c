/* Classifies the float32 rows of the host's file rows.bin, and prints each label. It ends with its own costs. */

#include "board.h"
#include "model.h"

/* For a model of recordings, SAMPLES is their length. */
#ifdef SAMPLES
static model_input input[SAMPLES * MODEL_COLUMNS];
static int classify(void) { return model_predict(input, SAMPLES); }
#else
static model_input input[MODEL_COLUMNS];
static int classify(void) { return model_predict(input); }
#endif

int main(void) {
  const int file = board_open("rows.bin");
  uint32_t slowest = 0;
  while (board_read(file, input, sizeof input)) {
    board_start_count();
    const int label = classify();
    const uint32_t instructions = board_count();
    if (instructions > slowest) slowest = instructions;
    board_print(model_label(label));
    board_print("\n");
  }
  board_report("instructions", slowest);
  board_report("ram", board_ram_used());
  board_report("flash", board_flash_used());
  return 0;
}

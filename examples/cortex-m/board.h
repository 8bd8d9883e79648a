/* What the example needs of QEMU's Cortex-M4 board, mps2-an386. Files and text go to the host by semihosting. */

#include <stdint.h>

int board_open(const char *name);
/* Returns 1 if it has filled the buffer. */
int board_read(int file, void *buffer, uint32_t bytes);
void board_print(const char *text);
void board_report(const char *name, uint32_t value);

/* These count instructions, to the nearest 40. */
void board_start_count(void);
uint32_t board_count(void);

/* The bytes of variables and of the deepest stack so far, and those of the whole program. */
uint32_t board_ram_used(void);
uint32_t board_flash_used(void);

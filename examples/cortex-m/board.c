#include "board.h"

#include <string.h>

#define COPROCESSOR_ACCESS (*(volatile uint32_t *)0xe000ed88)
#define TICK_CONTROL (*(volatile uint32_t *)0xe000e010)
#define TICK_RELOAD (*(volatile uint32_t *)0xe000e014)
#define TICK_VALUE (*(volatile uint32_t *)0xe000e018)

enum { OPEN = 1, PRINT = 4, READ = 6, EXIT = 0x18, NORMAL_EXIT = 0x20026, READ_BINARY = 1 };

/* The timer runs at 25 MHz, and QEMU is told to take a nanosecond for each instruction. */
enum { TICKS = 1 << 24, INSTRUCTIONS_PER_TICK = 40 };

/* The stack is filled with a mark, but for what reset may be using, to show later how deep it has gone. */
enum { UNUSED = 0x5a5a5a5a, RESET_BYTES = 64 };

/* The linker script places these. QEMU clears the variables. */
extern uint32_t flash_end[], ram_start[], variables_end[], stack_top[];

int main(void);

static int call_host(int operation, const void *argument) {
  register int result __asm__("r0") = operation;
  register const void *block __asm__("r1") = argument;
  __asm__ volatile("bkpt 0xab" : "+r"(result) : "r"(block) : "memory");
  return result;
}

static void reset(void) {
  COPROCESSOR_ACCESS |= 0xfu << 20; /* switches on the floating-point unit */
  __asm__ volatile("dsb\nisb");
  TICK_RELOAD = TICKS - 1;
  TICK_CONTROL = 5; /* runs on the processor's clock */
  for (volatile uint32_t *word = variables_end; (uint32_t)word < (uint32_t)stack_top - RESET_BYTES; word++) *word = UNUSED;
  main();
  call_host(EXIT, (void *)NORMAL_EXIT);
}

__attribute__((section(".vectors"), used)) static const struct {
  uint32_t *stack;
  void (*reset)(void);
} vectors = {stack_top, reset};

int board_open(const char *name) {
  const uint32_t block[] = {(uint32_t)name, READ_BINARY, strlen(name)};
  return call_host(OPEN, block);
}

int board_read(int file, void *buffer, uint32_t bytes) {
  const uint32_t block[] = {(uint32_t)file, (uint32_t)buffer, bytes};
  return call_host(READ, block) == 0;
}

void board_print(const char *text) { call_host(PRINT, text); }

void board_report(const char *name, uint32_t value) {
  char text[13] = {[11] = '\n'};
  char *first = text + 11;
  do {
    *--first = (char)('0' + value % 10);
    value /= 10;
  } while (value > 0);
  *--first = ' ';
  board_print(name);
  board_print(first);
}

void board_start_count(void) { TICK_VALUE = 0; }

uint32_t board_count(void) { return (TICKS - TICK_VALUE) % TICKS * INSTRUCTIONS_PER_TICK; }

uint32_t board_ram_used(void) {
  const uint32_t *deepest = variables_end;
  while (*deepest == UNUSED) deepest++;
  return (uint32_t)variables_end - (uint32_t)ram_start + (uint32_t)stack_top - (uint32_t)deepest;
}

uint32_t board_flash_used(void) { return (uint32_t)flash_end; }

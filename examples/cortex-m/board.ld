SECTIONS {
  .text 0 : {
    KEEP(*(.vectors))
    *(.text*) *(.rodata*)
    flash_end = .;
  }
  .bss 0x20000000 : {
    ram_start = .;
    *(.bss*)
    . = ALIGN(4);
    variables_end = .;
  }
  stack_top = 0x20010000;
}

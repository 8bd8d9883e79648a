package main

import (
	"bytes"
	"log"
)

// tightenData makes the data one segment. The linker cuts it at each run of zeros, and the tens of
// thousands of headers compress badly and are slow to instantiate.
func tightenData(r *reader) []byte {
	var memory []byte
	for range r.unsigned() {
		if r.byte() != 0 || r.byte() != opI32Const {
			log.Fatal("a data segment is not at a constant address")
		}
		address := int(r.signed())
		r.byte() // end
		segment := r.sized()
		memory = append(memory, make([]byte, max(0, address+len(segment)-len(memory)))...)
		copy(memory[address:], segment)
	}
	dropTraceTables(memory)
	used := bytes.TrimLeft(memory, "\x00")
	out := appendSigned([]byte{1, 0, opI32Const}, int64(len(memory)-len(used)))
	return appendSized(append(out, opEnd), used)
}

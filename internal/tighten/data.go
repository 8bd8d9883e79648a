package main

import (
	"bytes"
	"encoding/binary"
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
	dropLineNumbers(memory)
	used := bytes.TrimLeft(memory, "\x00")
	out := appendSigned([]byte{1, 0, opI32Const}, int64(len(memory)-len(used)))
	return appendSized(append(out, opEnd), used)
}

// The layout of the runtime's function table, from runtime/symtab.go and runtime/runtime2.go.
const (
	tableMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"
	// Offsets in its header,
	functionCountAt, programsAt, functionsAt = 8, 56, 64
	// and in the record of a function.
	stackProgramAt, fileProgramAt, lineProgramAt, extraCountAt, extraProgramsAt = 16, 20, 24, 28, 44
)

// dropLineNumbers blanks the programs that map a position in the code to a file and a line. They
// are a tenth of the gzipped module, and only a stack trace reads them, which still names its functions.
func dropLineNumbers(memory []byte) {
	start := bytes.Index(memory, []byte(tableMagic))
	if start < 0 {
		log.Fatal("the function table is not in a known format")
	}
	word := func(b []byte, at int) int { return int(binary.LittleEndian.Uint32(b[at:])) }
	header := memory[start:]
	programs, functions := header[word(header, programsAt):], header[word(header, functionsAt):]
	// The linker stores equal programs once, so one may serve another purpose too.
	unwanted, needed := map[int]bool{}, map[int]bool{0: true}
	for i := range word(header, functionCountAt) {
		record := functions[word(functions, 8*i+4):]
		needed[word(record, stackProgramAt)] = true
		for extra := range word(record, extraCountAt) {
			needed[word(record, extraProgramsAt+4*extra)] = true
		}
		unwanted[word(record, fileProgramAt)], unwanted[word(record, lineProgramAt)] = true, true
		clear(record[fileProgramAt:extraCountAt])
	}
	for at := range unwanted {
		if needed[at] {
			continue
		}
		// A program is pairs of varints. A zero for the first of any pair but the first ends it.
		r := &reader{programs[at:]}
		r.unsigned()
		for r.unsigned(); r.unsigned() != 0; {
			r.unsigned()
		}
		clear(programs[at : len(programs)-len(r.rest)])
	}
}

package main

import (
	"bytes"
	"encoding/binary"
	"log"
)

const longGap = 128

// tightenData cuts the data only at long runs of zeros. The linker cuts it at every run, and the tens of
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
	var out []byte
	count, gap := 0, make([]byte, longGap)
	for rest := bytes.TrimLeft(memory, "\x00"); len(rest) > 0; rest, count = bytes.TrimLeft(rest, "\x00"), count+1 {
		out = append(appendSigned(append(out, 0, opI32Const), int64(len(memory)-len(rest))), opEnd)
		var segment []byte
		segment, rest, _ = bytes.Cut(rest, gap)
		out = appendSized(out, segment)
	}
	return append(binary.AppendUvarint(nil, uint64(count)), out...)
}

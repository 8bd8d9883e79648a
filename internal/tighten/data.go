package main

import (
	"bytes"
	"encoding/binary"
	"log"
	"slices"
)

// longGap is the shortest run of zeros that still separates two segments.
const longGap = 128

// readSegments returns the initial memory, and the addresses of its segments in ascending order.
func readSegments(r *reader) (memory []byte, starts []int) {
	for range r.unsigned() {
		if r.byte() != 0 || r.byte() != opI32Const {
			log.Fatal("a data segment is not at a constant address")
		}
		address := int(r.signed())
		r.byte() // end
		segment := r.sized()
		memory = append(memory, make([]byte, max(0, address+len(segment)-len(memory)))...)
		copy(memory[address:], segment)
		starts = append(starts, address)
	}
	slices.Sort(starts)
	return memory, starts
}

// mergeSegments starts a segment only after a long run of zeros. The linker starts one after every
// run, and the tens of thousands of headers compress badly and are slow to instantiate.
func mergeSegments(memory []byte) (starts []int) {
	gap := make([]byte, longGap)
	rest := bytes.TrimLeft(memory, "\x00")
	for len(rest) > 0 {
		starts = append(starts, len(memory)-len(rest))
		_, rest, _ = bytes.Cut(rest, gap)
		rest = bytes.TrimLeft(rest, "\x00")
	}
	return starts
}

// writeSegments writes the memory from each start to the next, less the zeros at its end.
func writeSegments(memory []byte, starts []int) []byte {
	out := binary.AppendUvarint(nil, uint64(len(starts)))
	for i, start := range starts {
		end := len(memory)
		if i+1 < len(starts) {
			end = starts[i+1]
		}
		out = append(appendSigned(append(out, 0, opI32Const), int64(start)), opEnd)
		out = appendSized(out, bytes.TrimRight(memory[start:end], "\x00"))
	}
	return out
}

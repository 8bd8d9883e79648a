// Command tighten rewrites a module from Go's linker into a smaller and faster one that computes the same.
//
// Go sends every jump through one table at the top of its function, and adds constant offsets to
// addresses in 64 bits. Engines undo neither, and nor does wasm-opt. Tighten turns the jumps into
// direct branches, moves the offsets into the loads and stores, joins the data segments, and drops
// the tables that only stack traces read. In kernels it also shares addresses, keeps the order of
// unrolled loops, and fuses loads with splats. It changes no arithmetic, and only folds offsets in a
// function whose layout it does not recognise. The parity tests compare its output with builds that
// it has not touched.
//
// Usage: tighten in.wasm out.wasm
package main

import (
	"encoding/binary"
	"log"
	"os"
)

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: tighten in.wasm out.wasm")
	}
	module, err := os.ReadFile(os.Args[1])
	if err == nil {
		err = os.WriteFile(os.Args[2], tighten(module), 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}

const (
	headerBytes = 8
	codeSection = 10
	dataSection = 11
)

func tighten(module []byte) []byte {
	r := &reader{module}
	out := append([]byte{}, r.take(headerBytes)...)
	for len(r.rest) > 0 {
		id, body := r.byte(), r.sized()
		switch id {
		case codeSection:
			body = tightenCode(&reader{body})
		case dataSection:
			body = tightenData(&reader{body})
		}
		out = appendSized(append(out, id), body)
	}
	return out
}

func tightenCode(r *reader) []byte {
	functions := r.unsigned()
	out := binary.AppendUvarint(nil, uint64(functions))
	for range functions {
		out = appendSized(out, tightenFunction(&reader{r.sized()}))
	}
	return out
}

func tightenFunction(r *reader) []byte {
	var declared []byte
	groups, locals := r.unsigned(), 1 // a function in Go's layout has one parameter
	for range groups {
		count := r.unsigned()
		declared, locals = append(binary.AppendUvarint(declared, uint64(count)), r.byte()), locals+count
	}
	code := foldOffsets(decode(r))
	if g, ok := parse(code); ok {
		if code = restructure(g); isKernel(code) {
			code = tuneKernel(code, int64(locals))
			declared, groups = append(binary.AppendUvarint(declared, uint64(locals)), i32Type), groups+1
		}
	}
	return encode(append(binary.AppendUvarint(nil, uint64(groups)), declared...), code)
}

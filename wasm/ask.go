//go:build wasm

package main

import (
	"unsafe"

	"github.com/hebb-ml/hebb/core"
)

func ask(q core.Operation, handle int32, rows, cols, flags, first uint32) int32 {
	e, err := open(handle, rows, cols, flags, first)
	if err != nil {
		return fail(err)
	}
	answer, err := e.Infer(q, &batch)
	if err != nil {
		return fail(err)
	}
	// The model keeps its answer alive.
	values, bytes := unsafe.Pointer(unsafe.SliceData(answer.Float32)), 4*len(answer.Float32)
	if answer.Float64 != nil {
		values, bytes = unsafe.Pointer(unsafe.SliceData(answer.Float64)), 8*len(answer.Float64)
	}
	describe(values, bytes, answer.Rows, answer.Cols)
	return int32(answer.Cols)
}

//go:wasmexport project
func project(handle int32, rows, cols, flags, first uint32) int32 {
	return ask(core.Project, handle, rows, cols, flags, first)
}

//go:wasmexport reconstruct
func reconstruct(handle int32, rows, cols, flags, first uint32) int32 {
	return ask(core.Reconstruct, handle, rows, cols, flags, first)
}

//go:wasmexport score
func score(handle int32, rows, cols, flags, first uint32) int32 {
	return ask(core.Score, handle, rows, cols, flags, first)
}

//go:wasmexport predict
func predict(handle int32, rows, cols, flags, first uint32) int32 {
	return ask(core.Predict, handle, rows, cols, flags, first)
}

//go:wasmexport probabilities
func probabilities(handle int32, rows, cols, flags, first uint32) int32 {
	return ask(core.Probabilities, handle, rows, cols, flags, first)
}

//go:wasmexport explain
func explain(handle int32, rows, cols, flags, first uint32) int32 {
	return ask(core.Explain, handle, rows, cols, flags, first)
}

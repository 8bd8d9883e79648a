//go:build wasm

package main

import (
	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/core/kernel"
)

func ask(q core.Question, handle int32, rows, cols, flags, first uint32) int32 {
	e, err := open(handle, rows, cols, flags, first)
	if err != nil {
		return fail(err)
	}
	answer, err := e.Ask(q, &batch)
	if err != nil {
		return fail(err)
	}
	if answer.Float64 != nil {
		replyValues(kernel.Bytes(answer.Float64), answer.Rows, answer.Cols)
	} else {
		replyValues(kernel.Bytes(answer.Float32), answer.Rows, answer.Cols)
	}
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

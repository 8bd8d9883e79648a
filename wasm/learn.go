//go:build wasm

package main

import (
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/jsonval"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/simd"
	"github.com/hebb-ml/hebb/internal/abi"
)

// progress is the reply of train.
var progress [3]float64

//go:wasmexport begin
func begin(handle int32, rows, cols, _ uint32) (status int32) {
	defer guard(&status)
	e := mustFind(handle)
	paceCollector(int(rows) * int(cols))
	pieceRows, err := e.Begin(int(rows), int(cols))
	if err != nil {
		return fail(err)
	}
	return int32(pieceRows)
}

//go:wasmexport feed
func feed(handle int32, rows, cols, flags, first uint32) int32 {
	e, err := open(handle, rows, cols, flags, first)
	if err != nil {
		return fail(err)
	}
	again, err := e.Feed(&batch)
	if again {
		return 1
	}
	return report(err)
}

//go:wasmexport train
func train(handle int32) (status int32) {
	defer guard(&status)
	result, err := mustFind(handle).Advance()
	if err != nil {
		return fail(err)
	}
	progress = [3]float64{float64(result.Steps), result.Cost, result.Done}
	replyValues(simd.Bytes(progress[:]), 0, len(progress))
	switch result.Status {
	case learn.Converged:
		return abi.Converged
	case learn.Budget:
		return abi.Budget
	}
	return abi.Unfinished
}

//go:wasmexport snapshot
func snapshot(handle int32) (status int32) {
	defer guard(&status)
	return register(mustFind(handle).Snapshot())
}

//go:wasmexport cancel
func cancel(handle int32) (status int32) {
	defer guard(&status)
	return report(mustFind(handle).Cancel())
}

//go:wasmexport step
func step(handle int32, rows, cols, flags, first uint32) int32 {
	e, err := open(handle, rows, cols, flags, first)
	if err != nil {
		return fail(err)
	}
	if flags&abi.Replay != 0 {
		err = e.ReplayPiece(&batch, flags&abi.More != 0)
	} else {
		err = e.StepPiece(&batch, flags&abi.More != 0)
	}
	if err != nil {
		return fail(err)
	}
	return int32(e.WaitingNotes())
}

//go:wasmexport notes
func notes(handle int32) (status int32) {
	defer guard(&status)
	taken := append(data.Notes{}, mustFind(handle).TakeNotes()...)
	return replyBytes(jsonval.Append(nil, jsonval.Array(taken)))
}

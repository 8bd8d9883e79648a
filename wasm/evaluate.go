//go:build wasm

package main

import (
	"github.com/hebb-ml/hebb/core/evaluate"
	"github.com/hebb-ml/hebb/core/evaluate/sliced"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/jsonval"
	"github.com/hebb-ml/hebb/core/simd"
)

// evaluations holds each job by the handle of its own model, which takes the declaration of its rows.
var evaluations = map[int32]*sliced.Job{}

func mustFindEvaluation(handle int32) *sliced.Job {
	job := evaluations[handle]
	if job == nil {
		panic(fault.New(fault.Usage, "the evaluation has ended"))
	}
	return job
}

//go:wasmexport beginEvaluation
func beginEvaluation(handle int32, rows, bytes uint32) (status int32) {
	defer guard(&status)
	settings, err := inputObject(bytes, fault.Option)
	if err != nil {
		return fail(err)
	}
	plan, err := evaluate.ParsePlan(settings)
	if err != nil {
		return fail(err)
	}
	job, err := sliced.New(mustFind(handle).Model, plan, int(rows))
	if err != nil {
		return fail(err)
	}
	evaluation := register(job.Model, nil)
	evaluations[evaluation] = job
	return evaluation
}

//go:wasmexport feedEvaluation
func feedEvaluation(handle int32, rows, cols, flags, first uint32) (status int32) {
	defer guard(&status)
	if _, err := open(handle, rows, cols, flags, first); err != nil {
		return fail(err)
	}
	return report(mustFindEvaluation(handle).Feed(&batch))
}

//go:wasmexport evaluate
func advanceEvaluation(handle int32) (status int32) {
	defer guard(&status)
	job := mustFindEvaluation(handle)
	result, err := job.Advance()
	if err != nil {
		return fail(err)
	}
	if result != nil {
		object := result.Object()
		object["heldOut"] = result.HeldOut()
		replyBytes(jsonval.Append(nil, object))
		return 1
	}
	fit := job.Progress()
	progress = [3]float64{float64(fit.Steps), fit.Cost, fit.Done}
	replyValues(simd.Bytes(progress[:]), 0, len(progress))
	return 0
}

//go:wasmexport endEvaluation
func endEvaluation(handle int32) (status int32) {
	defer guard(&status)
	mustFindEvaluation(handle).Stop()
	delete(evaluations, handle)
	return dispose(handle)
}

package exports

import (
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/jsonval"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/simd"
	"github.com/hebb-ml/hebb/internal/abi"
)

func (in *Instance) Begin(handle int32, rows, cols, _ uint32) (status int32) {
	defer in.guard(&status)
	e := in.mustFind(handle)
	paceCollector(int(rows) * int(cols))
	pieceRows, err := e.Begin(int(rows), int(cols))
	if err != nil {
		return in.fail(err)
	}
	return int32(pieceRows)
}

func (in *Instance) Feed(handle int32, rows, cols, flags, first uint32) int32 {
	e, err := in.open(handle, rows, cols, flags, first)
	if err != nil {
		return in.fail(err)
	}
	again, err := e.Feed(&in.batch)
	if again {
		return 1
	}
	return in.report(err)
}

func (in *Instance) Train(handle int32) (status int32) {
	defer in.guard(&status)
	in.replied = nil // it may be a task, whose memory the fit can use
	e := in.mustFind(handle)
	result, err := e.Advance()
	if err != nil {
		return in.fail(err)
	}
	in.progress = [3]float64{float64(result.Steps), result.Cost, result.Done}
	in.replyValues(simd.Bytes(in.progress[:]), 0, len(in.progress))
	switch result.Status {
	case learn.Converged:
		return abi.Converged
	case learn.Budget:
		return abi.Budget
	}
	return unfinished(e.Run())
}

// unfinished is the status of a run that has paused.
func unfinished(run *learn.Run) int32 {
	if run.Waiting() {
		return abi.Waiting
	}
	return abi.Unfinished
}

func (in *Instance) Snapshot(handle int32) (status int32) {
	defer in.guard(&status)
	return in.register(in.mustFind(handle).Snapshot())
}

func (in *Instance) Cancel(handle int32) (status int32) {
	defer in.guard(&status)
	return in.report(in.mustFind(handle).Cancel())
}

func (in *Instance) Step(handle int32, rows, cols, flags, first uint32) int32 {
	e, err := in.open(handle, rows, cols, flags, first)
	if err != nil {
		return in.fail(err)
	}
	if flags&abi.Replay != 0 {
		err = e.ReplayPiece(&in.batch, flags&abi.More != 0)
	} else {
		err = e.StepPiece(&in.batch, flags&abi.More != 0)
	}
	if err != nil {
		return in.fail(err)
	}
	return int32(e.WaitingNotes())
}

func (in *Instance) Notes(handle int32) (status int32) {
	defer in.guard(&status)
	taken := append(data.Notes{}, in.mustFind(handle).TakeNotes()...)
	return in.replyBytes(jsonval.Append(nil, jsonval.Array(taken)))
}

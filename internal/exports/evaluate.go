package exports

import (
	"github.com/hebb-ml/hebb/core/evaluate"
	"github.com/hebb-ml/hebb/core/evaluate/sliced"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/jsonval"
	"github.com/hebb-ml/hebb/core/simd"
)

func (in *Instance) mustFindEvaluation(handle int32) *sliced.Job {
	job := in.evaluations[handle]
	if job == nil {
		panic(fault.New(fault.Usage, "the evaluation has ended"))
	}
	return job
}

func (in *Instance) BeginEvaluation(handle int32, rows, bytes uint32) (status int32) {
	defer in.guard(&status)
	settings, err := in.inputObject(bytes, fault.Option)
	if err != nil {
		return in.fail(err)
	}
	plan, err := evaluate.ParsePlan(settings)
	if err != nil {
		return in.fail(err)
	}
	job, err := sliced.New(in.mustFind(handle).Model, plan, int(rows))
	if err != nil {
		return in.fail(err)
	}
	evaluation := in.register(job.Model, nil)
	if in.evaluations == nil {
		in.evaluations = map[int32]*sliced.Job{}
	}
	in.evaluations[evaluation] = job
	return evaluation
}

func (in *Instance) FeedEvaluation(handle int32, rows, cols, flags, first uint32) (status int32) {
	defer in.guard(&status)
	if _, err := in.open(handle, rows, cols, flags, first); err != nil {
		return in.fail(err)
	}
	return in.report(in.mustFindEvaluation(handle).Feed(&in.batch))
}

func (in *Instance) Evaluate(handle int32) (status int32) {
	defer in.guard(&status)
	job := in.mustFindEvaluation(handle)
	in.replied = nil // it may be a task, whose memory the job can use
	result, err := job.Advance()
	if err != nil {
		return in.fail(err)
	}
	if result != nil {
		object := result.Object()
		object["heldOut"] = result.HeldOut()
		in.replyBytes(jsonval.Append(nil, object))
		return 1
	}
	run := job.Run()
	in.progress = [3]float64{float64(run.Steps), run.Cost, run.Done}
	in.replyValues(simd.Bytes(in.progress[:]), 0, len(in.progress))
	return unfinished(run)
}

func (in *Instance) EndEvaluation(handle int32) (status int32) {
	defer in.guard(&status)
	in.mustFindEvaluation(handle).Stop()
	delete(in.evaluations, handle)
	return in.Dispose(handle)
}

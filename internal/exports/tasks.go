package exports

import (
	"math"

	"github.com/hebb-ml/hebb/core/evaluate/sliced"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/filterbank"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/packet"
)

// runOf returns the run of an evaluation, or of a model's fit. That of an idle model has no tasks.
func (in *Instance) runOf(job int32) *learn.Run {
	if evaluation := in.evaluations[job]; evaluation != nil {
		return evaluation.Run()
	}
	if run := in.mustFind(job).Run(); run != nil {
		return run
	}
	return new(learn.Run)
}

// nextNumber numbers a loan or a task.
func (in *Instance) nextNumber() int32 {
	in.lastNumber = in.lastNumber%math.MaxInt32 + 1
	return in.lastNumber
}

func (in *Instance) SpareTasks(job int32) (status int32) {
	defer in.guard(&status)
	return int32(in.runOf(job).SpareTasks())
}

func (in *Instance) LendTask(job int32) (status int32) {
	defer in.guard(&status)
	in.replied = nil // it may be the last task, whose memory can then be used again
	loan := in.nextNumber()
	packed := in.runOf(job).Lend(loan)
	if packed == nil {
		return 0
	}
	in.replyBytes(packed)
	return loan
}

func (in *Instance) ReturnTask(job int32, loan, bytes uint32) (status int32) {
	defer in.guard(&status)
	in.runOf(job).Return(int32(loan), in.inputArea[:bytes])
	return 0
}

// borrowed is a task from another instance.
type borrowed struct {
	advance func() bool
	stop    func()
	result  []byte
	err     error
}

// doTask picks the work by the first part of a task.
func doTask(task packet.Reader, run *learn.Run) ([]byte, error) {
	switch string(task.Bytes()) {
	case sliced.FoldTask:
		return sliced.RunFold(&task, run)
	case filterbank.FeaturesTask:
		return filterbank.RunFeatures(&task, run), nil
	}
	return nil, fault.New(fault.Usage, "the bytes are not those of a task")
}

func (in *Instance) BeginTask(bytes uint32) (status int32) {
	defer in.guard(&status)
	packed := packet.Make(int(bytes))
	t, run := new(borrowed), new(learn.Run)
	t.advance, t.stop = run.Start(func() {
		defer fault.Catch(&t.err)
		t.result, t.err = doTask(packed, run)
	})
	if in.tasks == nil {
		in.tasks = map[int32]*borrowed{}
	}
	handle := in.nextNumber()
	in.tasks[handle] = t
	in.replyBytes(packed)
	return handle
}

func (in *Instance) mustFindTask(handle int32) *borrowed {
	t := in.tasks[handle]
	if t == nil {
		panic(fault.New(fault.Usage, "the task has ended"))
	}
	return t
}

func (in *Instance) RunTask(handle int32) (status int32) {
	defer in.guard(&status)
	t := in.mustFindTask(handle)
	if t.advance() {
		return 0
	}
	if t.err != nil {
		return in.fail(t.err)
	}
	in.replyBytes(t.result)
	return 1
}

func (in *Instance) EndTask(handle int32) (status int32) {
	defer in.guard(&status)
	in.mustFindTask(handle).stop()
	delete(in.tasks, handle)
	in.replied = nil
	return 0
}

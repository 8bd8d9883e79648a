package learn

import (
	"cmp"
	"math"
	"slices"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/simd"
)

// minLendingFlops is the least work of a loop that is worth starting another instance for.
const minLendingFlops = 5 * sliceFlops

// Tasks is a loop whose rounds do not depend on one another. Each is done either in place, or by another instance of
// the module to which a host has taken it. The two ways must give the same bytes.
type Tasks struct {
	Count int
	// InPlace is the number of tasks, from the first, that can only be done in place.
	InPlace int
	// Flops is the work that all the tasks are known to take at least.
	Flops int64
	// Bytes is about the size of the largest packed task.
	Bytes int

	// Do does a task in place.
	Do func(task int) error
	// Pack returns all that another instance needs for a task, and Unpack takes in its result. They are called
	// during a pause, which may be in the middle of Do.
	Pack   func(task int) []byte
	Unpack func(task int, result []byte)
}

// The states of a task. While it is lent, it has the number of its loan instead, which is positive.
const (
	spare   = 0  // not begun, and may be lent
	inPlace = -1 // not begun, and for the run itself to do
	begun   = -2 // in progress in place, or done
)

// loop is the progress of DoTasks.
type loop struct {
	Tasks
	states    []int32 // of the tasks before the first that has failed
	firstWork int64
	lent      int
	finished  int
	waiting   bool
}

// DoTasks does some tasks in order, except those that a host borrows during the pauses. It returns the error of the
// first that fails. A borrowed task that fails is done again in place, so that the error is always the same.
func (r *Run) DoTasks(tasks Tasks) (err error) {
	l := &loop{Tasks: tasks, states: make([]int32, tasks.Count), firstWork: r.Work}
	for task := range tasks.InPlace {
		l.states[task] = inPlace
	}
	r.loop = l
	defer func() { r.loop = nil }()
	for {
		task := slices.IndexFunc(l.states, func(state int32) bool { return state == spare || state == inPlace })
		l.waiting = task < 0
		if l.waiting {
			if !slices.ContainsFunc(l.states, func(state int32) bool { return state > 0 }) {
				return err
			}
			r.Pause()
			continue
		}
		l.states[task] = begun
		if failure := tasks.Do(task); failure != nil {
			err = failure
			l.states = l.states[:task]
		}
		l.finished++
	}
}

// TasksDone estimates how many of the tasks are done, given the fraction done of the one in place. It assumes
// that those which are lent have come as far.
func (r *Run) TasksDone(fraction float64) float64 {
	return float64(r.loop.finished) + float64(fraction*float64(1+r.loop.lent))
}

// Waiting reports that the run can do nothing until a task is returned.
func (r *Run) Waiting() bool { return r.loop != nil && r.loop.waiting }

// SpareTasks is the number of tasks that can be lent now, or 0 while the loop is too small to start an instance for.
func (r *Run) SpareTasks() (count int) {
	l := r.loop
	if l == nil || l.Flops+r.Work-l.firstWork < minLendingFlops {
		return 0
	}
	for _, state := range l.states {
		if state == spare {
			count++
		}
	}
	return min(count, l.room())
}

// room is the number of further tasks that may be lent. It bounds the memory that other instances take for one job.
func (l *loop) room() int {
	const memoryParts = 8 // lent tasks may fill one of these
	return cmp.Or(simd.Ceiling(), math.MaxInt32)/memoryParts/max(1, l.Bytes) - l.lent
}

// Lend packs the next spare task under the positive number of a loan. It returns nil if there is none, or no memory for it.
func (r *Run) Lend(loan int32) (packed []byte) {
	var unpackable error
	defer fault.Catch(&unpackable)
	l := r.loop
	if l == nil || l.room() < 1 {
		return nil
	}
	task := slices.Index(l.states, spare)
	if task < 0 {
		return nil
	}
	l.states[task] = inPlace // in case Pack fails
	packed = l.Pack(task)
	l.states[task] = loan
	l.lent++
	return packed
}

// Return ends a loan. Without a result that it can take in, the run does the task itself. A loan that the run no
// longer waits for is passed over.
func (r *Run) Return(loan int32, result []byte) {
	var unreadable error
	defer fault.Catch(&unreadable)
	l := r.loop
	if l == nil || loan < 1 {
		return
	}
	task := slices.Index(l.states, loan)
	if task < 0 {
		return
	}
	l.lent--
	l.states[task] = inPlace
	if len(result) > 0 {
		l.Unpack(task, result)
		l.states[task] = begun
		l.finished++
	}
}

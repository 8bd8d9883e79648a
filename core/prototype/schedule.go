package prototype

import (
	"slices"

	"github.com/hebb-ml/hebb/core/learn"
)

// Schedule is a run of updates, over which the rate changes linearly.
type Schedule struct {
	Rows                []int32
	Steps, Batch        int
	FirstRate, LastRate float64
	// InOrder takes the rows as they are listed. Otherwise each epoch shuffles them.
	InOrder bool
	// Progress is the fraction of the whole fit that this schedule makes up.
	Progress float64
	// AfterUpdate, if set, is called after each update with the fraction of the steps that are done.
	AfterUpdate func(done float64)
}

// Run follows a schedule, and keeps the steps, cost and progress of run up to date. It returns how
// far the running cost fell in the last quarter of the steps.
func (o *Optimizer) Run(s Schedule, run *learn.Run) (fall float64) {
	const costRows = 2048 // The running cost is a mean over about this many rows.
	rows := slices.Clone(s.Rows)
	batch := min(s.Batch, len(rows))
	next := 0
	for step := range s.Steps {
		if next+batch > len(rows) {
			next = 0
		}
		// Shuffling one batch at a time divides the work of an epoch's order among its steps.
		for i := next; i < next+batch && !s.InOrder; i++ {
			j := i + o.random.IntN(len(rows)-i)
			rows[i], rows[j] = rows[j], rows[i]
		}
		rate := s.FirstRate + (s.LastRate-s.FirstRate)*float64(step)/float64(s.Steps)
		cost := o.Update(rows[next:next+batch], rate)
		next += batch
		if s.AfterUpdate != nil {
			s.AfterUpdate(float64(step+1) / float64(s.Steps))
		}

		change := (cost - run.Cost) * max(1/float64(o.updates), min(1, float64(batch)/costRows))
		run.Cost += change
		if 4*step >= 3*s.Steps {
			fall -= change
		}
		run.Steps++
		run.Done = min(1, run.Done+s.Progress/float64(s.Steps))
		o.addPrototypeWork()
	}
	return fall
}

package mca

import (
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/monitor"
	"github.com/hebb-ml/hebb/core/simd"
)

// HeldOut is as in learn.Tester. Minor components seek out the directions that their rows happen to leave
// empty, so unless the rows are very many, only a second fit can tell how new rows fare.
func (l *learner) HeldOut(x *simd.Matrix, run *learn.Run) *monitor.Split {
	const ampleRowsPerColumn, maxHeld, folds = 100, 1024, 6
	if x.Rows > ampleRowsPerColumn*x.Cols || x.Rows < folds {
		return nil
	}
	order := learn.Order(learn.Random(l.Options, learn.OrderStream), x.Rows)
	held := min(maxHeld, x.Rows/folds)
	twin, err := newLearner(l.Setup)
	if err != nil {
		return nil
	}
	// The second fit pauses like the first, but does not show in its progress.
	if _, err := twin.Train(new(simd.Matrix).Gather(x, order[held:]), learn.Targets{}, run.Aside()); err != nil {
		return nil
	}
	return twin.Split(new(simd.Matrix).Gather(x, order[:held]), false)
}

package mca

import (
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/monitor"
	"github.com/hebb-ml/hebb/core/simd"
)

// tallRowsPerColumn is the shape from which forming a covariance is most of a fit, and keeping one takes
// little memory beside the rows.
const tallRowsPerColumn = 8

// HeldOut is as in learn.Tester. Minor components seek out the directions that their rows happen to leave
// empty, so unless the rows are very many, only a second fit can tell how new rows fare.
func (l *learner) HeldOut(x *simd.Matrix, run *learn.Run) *monitor.Split {
	const ampleRowsPerColumn, maxHeld, folds = 100, 1024, 6
	whole := l.whole
	l.whole = nil
	if x.Rows > ampleRowsPerColumn*x.Cols || x.Rows < folds {
		return nil
	}
	twin, err := newLearner(l.Setup)
	if err != nil {
		return nil
	}
	kept, held := l.holdOut(x, min(maxHeld, x.Rows/folds))
	// The second fit pauses like the first, but does not show in its progress.
	aside := run.Aside()
	if _, err := twin.train(kept, covarianceWithout(whole, held, kept.Rows, aside), aside); err != nil {
		return nil
	}
	return monitor.SplitInPlace(held, twin.Split)
}

// holdOut moves so many random rows to the end of x, and returns the two parts.
func (l *learner) holdOut(x *simd.Matrix, rows int) (kept, held *simd.Matrix) {
	random := learn.Random(l.Options, learn.OrderStream)
	for i := x.Rows - 1; i >= x.Rows-rows; i-- {
		last, picked := x.Row(i), x.Row(random.IntN(i+1))
		copy(l.scratch, last)
		copy(last, picked)
		copy(picked, l.scratch)
	}
	return x.Slice(0, x.Rows-rows), x.Slice(x.Rows-rows, x.Rows)
}

// covarianceWithout takes the held rows out of the covariance of all, if that is known, which leaves that of so
// many kept rows. It returns nil if they hold so much of a column's variance that the rest is lost in rounding.
func covarianceWithout(whole []float64, held *simd.Matrix, kept int, run *learn.Run) []float64 {
	if whole == nil {
		return nil
	}
	ratio := float64(held.Rows) / float64(kept)
	for at, part := range linalg.Covariance(held, run.AddWork) {
		rest := whole[at] + float64(ratio*(whole[at]-part))
		if at%(held.Cols+1) == 0 && rest < whole[at]/4 {
			return nil
		}
		whole[at] = rest
	}
	return whole
}

// Package regressor predicts a number by a vote of prototypes, which package vote fits. A stream refits the
// model to a summary of its rows.
package regressor

import (
	"cmp"

	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/simd"
	"github.com/hebb-ml/hebb/core/vote"
)

const defaultRank = 32

// Check has nothing to refuse, since all of a regressor's options combine.
func Check(*option.Set) error { return nil }

// New returns a regressor that has seen no rows.
func New(s learn.Setup) (learn.Learner, error) {
	return &learner{options: s.Options, input: s.Input}, nil
}

type learner struct {
	options *option.Set
	input   *learn.Input

	vote.Network
	// axes are the directions in which the answer changes, most first. Their Gram matrix is the mean outer
	// product of the gradient, so Project and the relevances both come from them.
	axes   simd.Matrix
	ridge  float64 // the penalty of the latest fit
	target targetScale
	memory

	novelty novelty

	wildRows []int // of the latest Train

	answer, block simd.Matrix
}

// rank is the number of axes.
func (l *learner) rank() int { return min(cmp.Or(l.options.Rank, defaultRank), l.input.Cols) }

// Train fits a sample of the rows, which is all of them unless they are very many.
func (l *learner) Train(x *simd.Matrix, targets learn.Targets, run *learn.Run) (learn.Status, error) {
	order := learn.Order(learn.Random(l.options, learn.OrderStream), x.Rows)
	l.wildRows = wildTargets(targets.Values)
	order = without(order, l.wildRows)
	rows := len(order)
	order = order[:min(rows, vote.EnoughRows(l.options.Prototypes))]
	values := make([]float64, len(order))
	for i, row := range order {
		values[i] = targets.Values[row]
	}
	d := vote.Examples{X: new(simd.Matrix).Gather(x, order), Weights: simd.Ones(len(order))}
	l.target = scaleOf(values, d.Weights)
	d.Y = l.target.standardizeAll(values)

	l.fit(d, nil, run)
	l.summarize(d, rows, run)
	l.fitNovelty(d.X)
	run.Done = 1
	return learn.Converged, nil
}

// fit makes the model anew. Given the axes of an earlier model, it goes on from their metric.
func (l *learner) fit(d vote.Examples, earlier *simd.Matrix, run *learn.Run) {
	plan := vote.Plan{Options: l.options, Prototypes: l.options.Prototypes, Rank: l.rank(), Earlier: earlier, Ridge: l.ridge}
	result := vote.Fit(d, plan, run)
	l.Network = *result.Network
	l.Remap()
	l.axes = *result.Axes
	l.ridge = result.Ridge
	run.Cost = result.Loss
}

// WildTargets is as in learn.TargetScreener.
func (l *learner) WildTargets() []int { return l.wildRows }

func (l *learner) Serialize(a *archive.Archive) {
	cols := l.input.Cols
	a.Matrix("regressor.prototypes", &l.W, archive.Any, cols)
	l.Network.Serialize(a, 1)
	a.Matrix("regressor.axes", &l.axes, l.rank(), cols)
	a.Float64("regressor.ridge", &l.ridge)
	a.Float64("regressor.target_mean", &l.target.mean)
	a.Float64("regressor.target_std", &l.target.std)
	a.Require(simd.Finite(l.target.mean) && l.target.std >= 0, "the scale of the target")
	l.memory.serialize(a, cols)
	l.novelty.serialize(a)
}

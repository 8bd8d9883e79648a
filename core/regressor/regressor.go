// Package regressor predicts a number by a vote of prototypes under a learned metric.
//
// The answer for a row z is b + a·z + Σ vₚ/(1 + ‖Ω(z − wₚ)‖²). Ridge regression finds b, a and the votes v. The
// metric then follows the mean outer product of the answer's gradient, and the fit is repeated, as in recursive
// feature machines (Radhakrishnan et al., 2024). A stream refits the model to a summary of its rows.
package regressor

import (
	"cmp"
	"math"

	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/simd"
)

const (
	defaultPrototypes = 256
	defaultRank       = 32
)

// Check has nothing to refuse, since all of a regressor's options combine.
func Check(*option.Set) error { return nil }

// New returns a regressor that has seen no rows.
func New(s learn.Setup) (learn.Learner, error) {
	return &learner{options: s.Options, input: s.Input}, nil
}

type learner struct {
	options *option.Set
	input   *learn.Input

	network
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
	order = order[:min(rows, l.enoughRows())]
	values := make([]float64, len(order))
	for i, row := range order {
		values[i] = targets.Values[row]
	}
	d := examples{x: new(simd.Matrix).Gather(x, order), weights: simd.Ones(len(order))}
	l.target = scaleOf(values, d.weights)
	d.y = l.target.standardizeAll(values)

	l.fit(d, nil, run)
	l.summarize(d, rows, run)
	l.fitNovelty(d.x)
	run.Done = 1
	return learn.Converged, nil
}

// enoughRows is the most that a fit takes. So many place the votes well, and their features fit in the memory.
func (l *learner) enoughRows() int {
	const rowsPerPrototype, maxValues = 64, 1 << 23
	prototypes := cmp.Or(l.options.Prototypes, defaultPrototypes)
	return min(rowsPerPrototype*max(prototypes, defaultPrototypes), maxValues/prototypes)
}

// WildTargets is as in learn.TargetScreener.
func (l *learner) WildTargets() []int { return l.wildRows }

func (l *learner) Serialize(a *archive.Archive) {
	cols := l.input.Cols
	l.network.serialize(a, cols)
	a.Matrix("regressor.axes", &l.axes, l.rank(), cols)
	a.Float64("regressor.ridge", &l.ridge)
	a.Float64("regressor.target_mean", &l.target.mean)
	a.Float64("regressor.target_std", &l.target.std)
	a.Require(minRidge <= l.ridge && l.ridge <= maxRidge, "regressor.ridge")
	a.Require(math.Abs(l.target.mean) <= math.MaxFloat64 && l.target.std >= 0, "the scale of the target")
	l.memory.serialize(a, cols)
	l.novelty.serialize(a)
}

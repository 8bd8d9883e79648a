package pca

import (
	"cmp"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/norm"
	"github.com/hebb-ml/hebb/core/simd"
)

// defaultRounds is far more than any spectrum has needed but a flat one, where more would not matter.
const defaultRounds = 100

// solve finds the components as eigenvectors, and their number if a fraction was asked for.
func (l *learner) solve(m *linalg.Moments, run *learn.Run) (learn.Status, error) {
	solver := &linalg.LOBPCG{Moments: m, Random: learn.Random(l.Options, learn.WeightStream), MaxIterations: cmp.Or(l.Options.Epochs, defaultRounds)}
	if norm.IsQuadratic(l.Norm) {
		solver.Metric = norm.Metric(l.Norm)
	}
	if l.Options.Initial != nil {
		solver.Vectors = l.Guess()
	}
	solver.OnIteration = func() {
		run.Steps++
		if run.Done += (1 - run.Done) / 2; l.K > 0 && len(solver.Values) >= l.K {
			l.take(solver)
			run.Cost, run.Show = l.Cost(), l.Changed
		}
	}
	var converged bool
	if l.K > 0 {
		converged = solver.Solve(l.K)
	} else {
		converged = l.solveFraction(solver)
	}
	if l.K == 0 {
		return "", fault.New(fault.Limit, "that fraction of the variance needs more than the limit of %d components", data.MaxComponents)
	}
	if len(solver.Values) < l.K {
		return "", fault.New(fault.Option, "option components is %d, but the metric has a rank of only %d", l.K, len(solver.Values))
	}
	if l.take(solver); l.Options.Metric != nil {
		l.fillUnseen(m)
	}
	l.Finish()
	if run.Cost = l.Cost(); !converged {
		return learn.Budget, nil
	}
	return learn.Converged, nil
}

// take adopts the solver's vectors.
func (l *learner) take(solver *linalg.LOBPCG) {
	l.Adopt(solver.Vectors.Slice(0, l.K).Clone())
	for i := range l.Variance {
		l.Variance[i] = max(0, solver.Values[i])
	}
}

// fillUnseen sets w = C·M·w/λ. A singular metric leaves part of each vector open in the eigenproblem,
// and this is the part at the rule's fixed point.
func (l *learner) fillUnseen(m *linalg.Moments) {
	duals := l.W.Clone()
	for i := range l.K {
		l.Norm.Gradient(duals.Row(i), l.W.Row(i))
	}
	hebb := m.Mul(new(simd.Matrix), duals)
	for i, variance := range l.Variance {
		if variance > 1e-5*l.Variance[0] {
			simd.Scale(l.W.Row(i), float32(1/variance), hebb.Row(i))
		}
	}
	l.Orthonormal(&l.W)
}

// solveFraction solves for more and more components, until they hold the fraction. It sets K to
// the fewest that do, or leaves it 0 if that is past the limit.
func (l *learner) solveFraction(solver *linalg.LOBPCG) bool {
	x := solver.Moments.X
	rank, wanted := min(x.Rows, x.Cols), l.Options.Components*l.Total()
	for k := min(8, rank); ; {
		converged := solver.Solve(k)
		known, held := min(solver.Accurate(), len(solver.Values), data.MaxComponents), 0.0
		for i, value := range solver.Values[:known] {
			if held += value; held >= wanted*(1-1e-7) || i+1 == min(rank, len(solver.Values)) && i+1 <= k {
				if l.K = i + 1; l.K > k { // only the first k were checked for rounding
					return solver.Solve(l.K)
				}
				return converged
			}
		}
		if k == min(rank, data.MaxComponents) || known == 0 {
			return false
		}
		// No later component holds more than the last, so at least this many more are needed.
		needed := min(float64(rank), (wanted-held)/max(solver.Values[known-1], simd.Tiny))
		k = min(max(2*k, known+2*int(needed)), rank, data.MaxComponents)
	}
}

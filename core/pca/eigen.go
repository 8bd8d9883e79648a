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

// defaultIterations is reached only on a flat spectrum, where more would not change the variance captured.
const defaultIterations = 100

// solve finds the components as eigenvectors, and their number if a fraction was asked for.
func (l *learner) solve(m *linalg.Moments, run *learn.Run) (learn.Status, error) {
	solver := &linalg.LOBPCG{Moments: m, Random: learn.Random(l.Options, learn.WeightStream), MaxIterations: cmp.Or(l.Options.Epochs, defaultIterations)}
	if norm.IsQuadratic(l.Norm) {
		solver.Metric = norm.Metric(l.Norm)
	}
	if l.Options.Initial != nil {
		solver.Vectors = l.InitialWeights()
	}
	solver.OnIteration = func() {
		run.Steps++
		run.Done += (1 - run.Done) / 2
		if l.K > 0 && len(solver.Values) >= l.K {
			l.useEigenvectors(solver)
			run.Cost = l.Cost()
			run.Show = l.Invalidate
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
	l.useEigenvectors(solver)
	if l.Options.Metric != nil {
		l.fillNullSpace(m)
	}
	l.Finish()
	if l.sketched {
		l.startSketch(solver.Vectors, solver.Values)
		linalg.Orient(&l.sketch.Matrix)
		l.MarkGain()
	}
	run.Cost = l.Cost()
	if !converged {
		return learn.Budget, nil
	}
	return learn.Converged, nil
}

// useEigenvectors makes the solver's vectors the weights.
func (l *learner) useEigenvectors(solver *linalg.LOBPCG) {
	l.SetWeights(solver.Vectors.Slice(0, l.K).Clone())
	for i := range l.Variance {
		l.Variance[i] = max(0, solver.Values[i])
	}
}

// fillNullSpace sets w = C·M·w/λ. A singular metric leaves part of each vector open in the eigenproblem,
// and this is the part at the rule's fixed point.
func (l *learner) fillNullSpace(m *linalg.Moments) {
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
	rank := min(x.Rows, x.Cols)
	wanted := l.Options.Components * l.Total()
	for k := min(8, rank); ; {
		converged := solver.Solve(k)
		accurate := min(solver.Accurate(), len(solver.Values), data.MaxComponents)
		explained := 0.0
		for i, value := range solver.Values[:accurate] {
			explained += value
			exhausted := i+1 == min(rank, len(solver.Values)) && i+1 <= k
			if explained >= wanted*(1-1e-7) || exhausted {
				l.K = i + 1
				if l.K > k { // only the first k were checked for rounding
					return solver.Solve(l.K)
				}
				return converged
			}
		}
		if k == min(rank, data.MaxComponents) || accurate == 0 {
			return false
		}
		// No later component holds more than the last, so at least this many more are needed.
		needed := min(float64(rank), (wanted-explained)/max(solver.Values[accurate-1], simd.Tiny))
		k = min(max(2*k, accurate+2*int(needed)), rank, data.MaxComponents)
	}
}

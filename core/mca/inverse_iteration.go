package mca

import (
	"cmp"
	"math"

	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/norm"
	"github.com/hebb-ml/hebb/core/simd"
)

// ridge raises each column's variance just clear of rounding, so that exact dependencies can be inverted.
const ridge = 1e-6

// Inverse iteration ends when no unit changes by more than tolerance, or after maxIterations.
const (
	tolerance     = 1e-5
	maxIterations = 1000
)

// inverse is the state of rule auto. Every rule's fixed points satisfy C·J(w) = λ·w, so J(w) ∝ C⁻¹w.
// Minor components are therefore the principal ones of C⁻¹, in the dual norm, and converge as fast.
type inverse struct {
	covariance *linalg.Triangle
	dualNorm   norm.Norm        // of lp
	metric     *linalg.Triangle // of a quadratic norm, once needed

	duals, responses simd.Matrix
	scratch, pivots  []float32
}

// primal sets w to the vector whose J(w) is dual, and returns its length.
func (l *learner) primal(w, dual []float32) float64 {
	if !norm.IsQuadratic(l.Norm) || l.Norm == norm.Euclidean {
		return norm.Dual(l.dualNorm, w, dual, l.scratch)
	}
	if l.metric == nil {
		m := simd.NewMatrix(l.W.Cols, l.W.Cols)
		for j := range m.Rows {
			clear(l.scratch)
			l.scratch[j] = 1
			l.Norm.Gradient(m.Row(j), l.scratch)
		}
		l.metric, _ = linalg.Cholesky(m.Float64(), m.Rows, ridge, linalg.Unmetered)
	}
	copy(w, dual)
	l.metric.Solve(w)
	return math.Sqrt(max(0, float64(simd.Dot(w, dual))))
}

// iterate takes one step of inverse iteration, with each response kept uncorrelated with those before
// it. It returns the largest change in a unit.
func (l *learner) iterate(addWork func(flops int)) (change float64) {
	k, cols := l.W.Rows, l.W.Cols
	l.duals.Resize(k+1, cols)
	for i := range k {
		w := l.W.Row(i)
		dual := l.duals.Row(i)
		before := l.duals.Row(k)
		copy(before, w)
		// The solve magnifies whatever is left of an earlier unit, so that is removed before and after it.
		simd.Scale(dual, 1/max(simd.MaxAbs(w), simd.Tiny), w)
		for j := range i {
			simd.AddScaled(dual, -simd.Dot(dual, l.duals.Row(j)), l.W.Row(j))
		}
		l.covariance.Forward(dual)
		simd.Scale(dual, 1/max(simd.MaxAbs(dual), simd.Tiny), dual) // both halves together could overflow
		l.covariance.Back(dual)
		for j := range i {
			simd.AddScaled(dual, -simd.Dot(dual, l.W.Row(j)), l.duals.Row(j))
		}
		simd.Scale(dual, 1/max(simd.MaxAbs(dual), simd.Tiny), dual)
		length := l.primal(w, dual)
		if !(length > 0 && simd.Finite(length)) { // only rounding error is left, so the unit keeps its weights
			copy(w, before)
			clear(dual)
			continue
		}
		factor := float32(math.Copysign(1/length, float64(simd.Dot(dual, before))))
		simd.Scale(w, factor, w)
		simd.Scale(dual, factor, dual)
		simd.AddScaled(before, -1, w)
		change = max(change, simd.Length(before)/simd.Length(w))
		addWork(cols * (6*cols + 1000))
	}
	l.Invalidate()
	return change
}

// solve finds the components under rule auto, as the leading eigenvectors of C⁻¹.
func (l *learner) solve(m *linalg.Moments, run *learn.Run) (learn.Status, error) {
	cols := m.X.Cols
	status := learn.Budget
	// C⁻¹ = R⁻¹·R⁻ᵀ, so the columns of R⁻¹ are rows whose covariance is C⁻¹, up to a factor.
	rows := simd.NewMatrix(cols, cols)
	for j := range cols {
		rows.Set(j, j, 1)
		l.covariance.Back(rows.Row(j))
		run.AddWork(cols * (2*cols + 400))
	}
	simd.Scale(rows.Data, 1/simd.MaxAbs(rows.Data), rows.Data)
	solver := &linalg.LOBPCG{
		Moments:       &linalg.Moments{X: rows, AddWork: run.AddWork},
		Random:        learn.Random(l.Options, learn.WeightStream),
		MaxIterations: cmp.Or(l.Options.Epochs, 100),
		OnIteration:   func() { run.Steps++ },
	}
	if l.Orthogonal && l.Norm != norm.Euclidean {
		solver.Metric = func(dst, dual []float32) { l.primal(dst, dual) }
	}
	if solver.Solve(l.K) && l.Orthogonal {
		status = learn.Converged
	}
	for i := range min(l.K, solver.Vectors.Rows) {
		copy(l.W.Row(i), solver.Vectors.Row(i))
		if l.Orthogonal {
			l.primal(l.W.Row(i), solver.Vectors.Row(i))
		}
	}
	l.Orthonormal(&l.W)
	run.Show = l.Invalidate
	// Under lp the Euclidean answer is only a start.
	for left := cmp.Or(l.Options.Epochs, maxIterations); !l.Orthogonal && left > 0 && status != learn.Converged; left-- {
		run.Steps++
		if l.iterate(run.AddWork) < tolerance {
			status = learn.Converged
		}
	}
	l.MeasureVariance(m, run)
	l.Finish()
	return status, nil
}

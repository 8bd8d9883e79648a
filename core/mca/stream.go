package mca

import (
	"math"

	"github.com/hebb-ml/hebb/core/hebbian"
	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/simd"
)

const (
	// outlierSteps is how many more steps of inverse iteration follow a row that holds all the variance.
	outlierSteps = 50
	// leastPivot is the rounding in a pivot, relative to the spread of its column.
	leastPivot = 1e-6
	// A column whose variance is below idleVariance times the largest counts as constant.
	idleVariance = 1e-26
)

// startStream begins with random weights and a covariance of zero.
func (l *learner) startStream() {
	l.SetWeights(l.Orthonormal(l.InitialWeights()))
	l.covariance = &linalg.Triangle{Matrix: *simd.NewMatrix(l.Input.Cols, l.Input.Cols)}
	l.MarkGain()
}

// stepInverse adds a row to the covariance, and takes a step of inverse iteration. A row with a large
// share of all the variance moves the components further, and gets more steps.
func (l *learner) stepInverse(z []float32) {
	if l.W.Rows == 0 {
		l.startStream()
	}
	rescaled := l.FollowGain(&l.covariance.Matrix)
	alpha := max(l.Input.Alpha(), hebbian.MinAlpha)
	l.TrackTotal(z, alpha)
	simd.Scale(z, float32(math.Sqrt(alpha)), z)
	share := min(1, float64(simd.Dot(z, z))/max(l.Input.Variance(), simd.Tiny))
	l.covariance.Add(1-alpha, z)
	if rescaled {
		l.TotalOfRoot(&l.covariance.Matrix)
	}
	l.refine(1 + int(outlierSteps*share))
}

// refine takes up to limit steps of inverse iteration, but at least one, and measures the variances.
func (l *learner) refine(limit int) {
	root := &l.covariance.Matrix
	if !l.raisePivots() {
		return
	}
	for l.iterate(linalg.Unmetered) > tolerance && limit > 1 {
		limit--
	}
	for j := range root.Rows {
		root.Set(j, j, l.pivots[j])
	}
	simd.MulT(&l.responses, l.duals.Slice(0, l.K), root)
	for i := range l.Variance {
		l.Variance[i] = float64(simd.Dot(l.responses.Row(i), l.responses.Row(i)))
	}
}

// raisePivots makes the factor invertible, and keeps its true pivots in l.pivots. Some are zero until there
// are more rows than columns, and wherever columns depend exactly. Each floor follows the column's own
// spread, so that a large column does not swamp the others. It reports false if no column varies.
func (l *learner) raisePivots() bool {
	root := &l.covariance.Matrix
	variances := l.pivots
	clear(variances)
	for i := range root.Rows {
		from := i &^ 3
		simd.MulElem(l.scratch[from:], root.Row(i)[from:], root.Row(i)[from:])
		simd.AddScaled(variances[from:], 1, l.scratch[from:])
	}
	largest := simd.MaxAbs(variances)
	if largest == 0 {
		return false
	}
	least := largest
	for _, variance := range variances {
		if variance < least && variance > idleVariance*largest {
			least = variance
		}
	}
	for j := range root.Rows {
		floor := leastPivot * math.Sqrt(float64(max(variances[j], least)))
		l.pivots[j] = root.At(j, j)
		root.Set(j, j, max(l.pivots[j], float32(floor)))
	}
	return true
}

package linalg

import "github.com/hebb-ml/hebb/core/kernel"

const (
	// Tolerances on the variance still to be gained: by each unit, by the active units together, and
	// by those that have retired.
	unitTolerance, sumTolerance, retiredTolerance = 8e-4, 5e-5, 3e-5
	// Below negligible times the first, an eigenvalue is as good as zero.
	negligible = 1e-7
)

// refine runs the rounds. A round needs only the first half of a product to learn what it gains, so
// the last one skips the second half.
func (l *Leading) refine() bool {
	m := l.Moments
	l.retired = 0
	l.restart(l.rotate(l.project(l.basis.W.Rows)), nil)
	active := make([]bool, min(l.k, len(l.Values)))
	for i := range active {
		active[i] = true
	}
	var responses, fresh kernel.Matrix
	gains := make([]float64, len(active))
	for range l.Rounds {
		known, before := l.basis.W.Rows, l.Values
		l.addResiduals(active)
		n := l.basis.W.Rows
		if n == known {
			l.Report()
			return true
		}
		var small []float64
		if m.Expect(m.products); m.Formed() {
			l.hebb = l.hebb.Stack(m.Times(&fresh, l.basis.Dual().Slice(known, n)))
			small = l.project(n)
		} else {
			small = l.project(known)
			among := Covariance(m.Respond(&responses, l.basis.Dual().Slice(known, n)), m.Spend)
			for i := range n - known {
				copy(small[(known+i)*n+known:], among[i*(n-known):][:i+1])
			}
		}
		coordinates := l.rotate(small)
		failing := l.judge(before, gains, active)
		if l.Report(); failing <= 1 {
			return true
		}
		if l.hebb.Rows < n {
			l.hebb = l.hebb.Stack(m.Correlate(&fresh, &responses))
		}
		l.restart(coordinates, active)
	}
	return false
}

// addResiduals adds C·M·w − λ·w to the basis, for each active unit.
func (l *Leading) addResiduals(active []bool) {
	residual := kernel.NewVector(l.Vectors.Cols)
	for i, on := range active {
		if on {
			kernel.Combine(residual, 1, l.hebb.Row(i), -float32(l.Values[i]), l.Vectors.Row(i))
			l.basis.Add(residual)
		}
	}
	l.Moments.Spend(8 * len(active) * len(l.basis.W.Data))
}

// judge estimates the variance that each unit has still to gain, retires the units that are done,
// and returns the worst estimate over its tolerance.
//
// Beyond the block, eigenvalues lie below that of its last unit, λ. A round then cuts the error of
// unit i by at least q = (λ/(2λᵢ − λ))², and what is left is the sum of a geometric series. That
// bound is loose, so the ratio of the last two gains, and a fifth more, replaces it where that is less.
func (l *Leading) judge(before, gains []float64, active []bool) float64 {
	last := max(0, l.Values[len(l.Values)-1])
	var worst, sumLeft, sum float64
	for _, value := range l.Values[:len(active)] {
		sum += value
	}
	for i := range active {
		value := l.Values[i]
		if value <= negligible*l.Values[0] {
			active[i] = false
			continue
		}
		q := last / (2*value - last)
		q = min(q*q, 0.98)
		gain := max(0, value-before[i]-2e-7*value)
		if gains[i] > 0 {
			q = min(q, 1.2*gain/gains[i])
		}
		gains[i] = gain
		left := gain * q / (1 - q)
		if active[i] = left > unitTolerance/2*value || l.retired+left > retiredTolerance*sum; !active[i] {
			l.retired += left
			continue
		}
		worst, sumLeft = max(worst, left/(unitTolerance*value)), sumLeft+left
	}
	return max(worst, sumLeft/(sumTolerance*sum+kernel.Tiny))
}

// restart shrinks the basis to the block, and what the active units were before this round.
func (l *Leading) restart(coordinates *kernel.Matrix, active []bool) {
	kept := new(Basis).Reset(coordinates.Rows+len(active), coordinates.Cols).AddRows(coordinates)
	axis := kernel.NewVector(coordinates.Cols)
	for i, on := range active {
		if axis[i] = 1; on {
			kept.Add(axis)
		}
		axis[i] = 0
	}
	l.basis.Transform(&kept.W)
	l.hebb = kernel.Mul(new(kernel.Matrix), &kept.W, l.hebb)
	l.Moments.Spend(4 * kept.W.Rows * len(l.hebb.Data))
}

package linalg

import "github.com/hebb-ml/hebb/core/simd"

const (
	// Tolerances on the variance still to be gained: by each unit, by all together, and by those that
	// retire after one round.
	unitTolerance, sumTolerance, retiredTolerance = 8e-4, 5e-5, 3e-5
	// Below negligible times the first, an eigenvalue is as good as zero.
	negligible = 1e-7
)

// refine runs the rounds. A round needs only the first half of a product to learn what it gains, so
// the last one skips the second half, and one that leaves few units active takes it for those alone.
func (l *LOBPCG) refine() bool {
	m := l.Moments
	l.restart(l.rotate(l.project(l.basis.W.Rows)), nil)
	active := make([]int32, min(l.k, len(l.Values)))
	for i := range active {
		active[i] = int32(i)
	}
	gains, terms := make([]float64, len(active)), l.hebb
	var responses *simd.Matrix // to the rows of the basis that hebb does not cover
	var stores [2]simd.Matrix
	for round := range l.MaxIterations {
		known, old, before := l.hebb.Rows, l.basis.W.Rows, l.Values
		l.addResiduals(terms, active)
		n := l.basis.W.Rows
		if n == old {
			l.OnIteration()
			return true
		}
		if m.Expect(m.products); m.Formed() {
			l.hebb, responses = l.hebb.Stack(m.Mul(new(simd.Matrix), l.basis.Dual().Slice(known, n))), nil
		} else {
			responses = m.Respond(&stores[round%2], responses, l.basis.Dual().Slice(old, n))
		}
		coordinates := l.rotate(l.projectWith(responses))
		var failing float64
		active, failing = l.judge(before, gains, round == 0)
		if l.OnIteration(); failing <= 1 {
			return true
		}
		// The basis then grows on, while it has room and the responses stay small beside the rows.
		if next := n + len(active); responses != nil && 3*len(active) <= 2*(n-old) && next <= l.room() && 8*(next-known) <= m.X.Cols {
			terms = l.hebbianTerms(new(simd.Matrix).Gather(coordinates, active), responses)
			continue
		}
		if responses != nil {
			l.hebb, responses = l.hebb.Stack(m.Correlate(new(simd.Matrix), responses)), nil
		}
		l.restart(coordinates, active)
		terms = new(simd.Matrix).Gather(l.hebb, active)
	}
	return false
}

// projectWith is project, with the entries that hebb does not cover taken from the responses.
func (l *LOBPCG) projectWith(responses *simd.Matrix) []float64 {
	n, known := l.basis.W.Rows, l.hebb.Rows
	small := l.project(known)
	if known < n {
		among := Covariance(responses, l.Moments.AddWork)
		for i := range n - known {
			copy(small[(known+i)*n+known:], among[i*(n-known):][:i+1])
		}
	}
	return small
}

// hebbianTerms returns C·M·w for the vectors w with the given coordinates in the basis.
func (l *LOBPCG) hebbianTerms(coordinates, responses *simd.Matrix) *simd.Matrix {
	byRow, known := new(simd.Matrix).Transpose(coordinates), l.hebb.Rows
	mixed := simd.Mul(new(simd.Matrix), responses, byRow.Slice(known, byRow.Rows))
	return simd.AddTMul(l.Moments.Correlate(new(simd.Matrix), mixed), byRow.Slice(0, known), l.hebb)
}

// addResiduals adds C·M·w − λ·w to the basis for each active unit, given the first term in its row of terms.
func (l *LOBPCG) addResiduals(terms *simd.Matrix, active []int32) {
	residual := simd.NewVector(l.Vectors.Cols)
	for row, i := range active {
		simd.Axpby(residual, 1, terms.Row(row), -float32(l.Values[i]), l.Vectors.Row(int(i)))
		l.basis.Add(residual)
	}
	l.Moments.AddWork(8 * len(active) * len(l.basis.W.Data))
}

// judge estimates the variance that each unit has still to gain, retires the units that are done,
// and returns the others with the worst estimate over its tolerance.
//
// Beyond the block, eigenvalues lie below that of its last unit, λ. A round then cuts the error of
// unit i by at least q = (λ/(2λᵢ − λ))², and what is left is the sum of a geometric series. That
// bound is loose, so the ratio of the last two gains, and a fifth more, replaces it where that is less.
func (l *LOBPCG) judge(before, gains []float64, first bool) (active []int32, failing float64) {
	last := max(0, l.Values[len(l.Values)-1])
	var worst, sumLeft, sum, retired float64
	for _, value := range l.Values[:len(gains)] {
		sum += value
	}
	for i, value := range l.Values[:len(gains)] {
		if value <= negligible*l.Values[0] {
			continue
		}
		q := last / (2*value - last)
		q = min(q*q, 0.98)
		gain := max(0, value-before[i]-2e-7*value)
		if gains[i] > 0 {
			q = min(q, 1.2*gain/gains[i])
		}
		left, share := gain*q/(1-q), sumTolerance/4*sum/float64(len(gains))
		if first { // the bound overstates what is left, so the strong units may use up a common share
			share = retiredTolerance*sum - retired
		}
		if gains[i] = gain; left > unitTolerance/4*value || left > share {
			active = append(active, int32(i))
		} else {
			retired += left
		}
		worst, sumLeft = max(worst, left/(unitTolerance*value)), sumLeft+left
	}
	return active, max(worst, sumLeft/(sumTolerance*sum+simd.Tiny))
}

// restart shrinks the basis to the block, and what the active units were before this round.
func (l *LOBPCG) restart(coordinates *simd.Matrix, active []int32) {
	kept := new(Basis).Reset(coordinates.Rows+len(active), coordinates.Cols).AddRows(coordinates)
	axis := simd.NewVector(coordinates.Cols)
	for _, i := range active {
		axis[i] = 1
		kept.Add(axis)
		axis[i] = 0
	}
	l.basis.Transform(&kept.W)
	l.hebb = simd.Mul(new(simd.Matrix), &kept.W, l.hebb)
	l.Moments.AddWork(4 * kept.W.Rows * len(l.hebb.Data))
}

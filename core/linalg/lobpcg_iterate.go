package linalg

import "github.com/hebb-ml/hebb/core/simd"

const (
	// These are relative tolerances on the variance that further iterations would add.
	vectorTolerance = 8e-4 // for each vector
	sumTolerance    = 5e-5 // for all the vectors together
	lockedTolerance = 3e-5 // for all the vectors that are locked after the first iteration
	// Below negligible times the first, an eigenvalue is as good as zero.
	negligible = 1e-7
)

// iterate runs the iterations, and reports whether they converged. The first half of a product with C,
// Respond, is enough for the new Ritz values. The last iteration therefore skips the second half,
// Correlate, and one that leaves few vectors active computes it for those alone.
func (l *LOBPCG) iterate() bool {
	m := l.Moments
	first := l.rayleighRitz(l.project(l.basis.W.Rows))
	if m.products.quantized && l.fainterThan(gradedRatio) {
		m.quantizeRows(false)
		m.Mul(l.products, l.basis.Dual())
		first = l.rayleighRitz(l.project(l.basis.W.Rows))
	}
	l.restart(first, nil)
	active := make([]int32, min(l.k, len(l.Values)))
	for i := range active {
		active[i] = int32(i)
	}
	increases := make([]float64, len(active))
	terms := l.products
	var responses *simd.Matrix // to the rows of the basis that products does not cover
	var stores [2]simd.Matrix
	for iteration := range l.MaxIterations {
		known := l.products.Rows
		old := l.basis.W.Rows
		before := l.Values
		l.addResiduals(terms, active)
		n := l.basis.W.Rows
		if n == old {
			l.OnIteration()
			return true
		}
		m.Expect(m.multiplied)
		if m.Formed() {
			l.products = l.products.Stack(m.Mul(new(simd.Matrix), l.basis.Dual().Slice(known, n)))
			responses = nil
		} else {
			responses = m.Respond(&stores[iteration%2], responses, l.basis.Dual().Slice(old, n))
		}
		coordinates := l.rayleighRitz(l.projectWith(responses))
		var errorRatio float64
		active, errorRatio = l.checkConvergence(before, increases, iteration == 0)
		l.OnIteration()
		if errorRatio <= 1 {
			return true
		}
		// If few vectors remain active, the basis keeps growing without a restart, as long as it has
		// room and the responses take little memory compared with the rows.
		if next := n + len(active); responses != nil && 3*len(active) <= 2*(n-old) && next <= l.capacity() && 8*(next-known) <= m.X.Cols {
			terms = l.ritzProducts(new(simd.Matrix).Gather(coordinates, active), responses)
			continue
		}
		if responses != nil {
			l.products = l.products.Stack(m.Correlate(new(simd.Matrix), responses))
			responses = nil
		}
		l.restart(coordinates, active)
		terms = new(simd.Matrix).Gather(l.products, active)
	}
	return false
}

// projectWith is project, with the entries that products does not cover taken from the responses.
func (l *LOBPCG) projectWith(responses *simd.Matrix) []float64 {
	n := l.basis.W.Rows
	known := l.products.Rows
	projected := l.project(known)
	if known < n {
		among := Covariance(responses, l.Moments.AddWork)
		for i := range n - known {
			copy(projected[(known+i)*n+known:], among[i*(n-known):][:i+1])
		}
	}
	return projected
}

// ritzProducts returns C·M·w for the vectors w with the given coordinates in the basis.
func (l *LOBPCG) ritzProducts(coordinates, responses *simd.Matrix) *simd.Matrix {
	byRow := new(simd.Matrix).Transpose(coordinates)
	known := l.products.Rows
	mixed := simd.Mul(new(simd.Matrix), responses, byRow.Slice(known, byRow.Rows))
	return simd.AddTMul(l.Moments.Correlate(new(simd.Matrix), mixed), byRow.Slice(0, known), l.products)
}

// addResiduals adds C·M·w − λ·w to the basis for each active vector, given the first term in its row of terms.
func (l *LOBPCG) addResiduals(terms *simd.Matrix, active []int32) {
	residual := simd.NewVector(l.Vectors.Cols)
	for row, i := range active {
		simd.Axpby(residual, 1, terms.Row(row), -float32(l.Values[i]), l.Vectors.Row(int(i)))
		l.basis.Add(residual)
	}
	l.Moments.AddWork(8 * len(active) * len(l.basis.W.Data))
}

// checkConvergence estimates the error in each Ritz value, and locks the vectors that have converged. It
// returns the others, and the largest ratio of an error to its tolerance.
//
// Beyond the block, eigenvalues lie below that of its last vector, λ. An iteration then multiplies the error of
// value i by at most q = (λ/(2λᵢ − λ))², and what is left is the sum of a geometric series. That
// bound is loose, so the ratio of the last two increases, times 1.2, replaces it where that is less.
func (l *LOBPCG) checkConvergence(before, increases []float64, first bool) (active []int32, errorRatio float64) {
	last := max(0, l.Values[len(l.Values)-1])
	var worst, sumRemaining, sum, locked float64
	for _, value := range l.Values[:len(increases)] {
		sum += value
	}
	for i, value := range l.Values[:len(increases)] {
		if value <= negligible*l.Values[0] {
			continue
		}
		q := last / (2*value - last)
		q = min(q*q, 0.98)
		increase := max(0, value-before[i]-2e-7*value)
		if increases[i] > 0 {
			q = min(q, 1.2*increase/increases[i])
		}
		remaining := increase * q / (1 - q)
		allowance := sumTolerance / 4 * sum / float64(len(increases))
		if first { // the bound overstates what is left, so the leading vectors may use up one common allowance
			allowance = lockedTolerance*sum - locked
		}
		increases[i] = increase
		if remaining > vectorTolerance/4*value || remaining > allowance {
			active = append(active, int32(i))
		} else {
			locked += remaining
		}
		worst = max(worst, remaining/(vectorTolerance*value))
		sumRemaining += remaining
	}
	return active, max(worst, sumRemaining/(sumTolerance*sum+simd.Tiny))
}

// restart shrinks the basis to the block, and what the active vectors were before this iteration.
func (l *LOBPCG) restart(coordinates *simd.Matrix, active []int32) {
	kept := new(Basis).Reset(coordinates.Rows+len(active), coordinates.Cols).AddRows(coordinates)
	axis := simd.NewVector(coordinates.Cols)
	for _, i := range active {
		axis[i] = 1
		kept.Add(axis)
		axis[i] = 0
	}
	l.basis.Transform(&kept.W)
	l.products = simd.Mul(new(simd.Matrix), &kept.W, l.products)
	l.Moments.AddWork(4 * kept.W.Rows * len(l.products.Data))
}

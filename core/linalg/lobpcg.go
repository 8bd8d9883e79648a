package linalg

import (
	"math/rand/v2"

	"github.com/hebb-ml/hebb/core/simd"
)

// LOBPCG finds the leading eigenvectors of C·M, for a covariance C and a metric M. These are the
// fixed points of Sanger's rule in that metric.
//
// A block of units first takes Hebbian steps on growing samples of the rows. Then each round adds
// the units' residuals and their last step to the block, and solves the small eigenproblem in that
// space, as in Knyazev's LOBPCG. Narrow data needs only the small eigenproblem.
type LOBPCG struct {
	Moments *Moments
	Metric  Metric
	Random  *rand.Rand
	// MaxIterations bounds the rounds. After each, OnIteration is called with the result so far.
	MaxIterations int
	OnIteration   func()

	// The result, at least as many as were asked for unless the metric has a lower rank. Vectors
	// may hold a guess beforehand.
	Values  []float64
	Vectors *simd.Matrix

	k, block int
	whole    bool
	basis    Basis
	hebb     *simd.Matrix // dual·C, for the basis
}

// spareUnits is the least number of units beyond those asked for. They hasten the weakest of those.
const spareUnits = 4

// Solve finds k eigenvectors, and reports whether they met the tolerances.
func (l *LOBPCG) Solve(k int) bool {
	d := l.Moments.X.Cols
	l.k, l.block = k, min(d, k+max(spareUnits, k/4))
	l.basis.Metric = l.Metric
	rows := l.Moments.X.Rows
	if l.whole = false; rows < d && rows <= 2*l.block && l.Metric == nil {
		l.solveAmongRows()
		return true
	}
	if l.whole = d <= max(48, 4*l.block) && rows >= d/2 || d <= 2*l.block; l.whole {
		l.solveWhole()
		return true
	}
	l.Moments.Expect(3 * l.block)
	l.start()
	return l.refine()
}

// room is the most rows that the basis may hold.
func (l *LOBPCG) room() int { return l.block + 3*l.k }

// Accurate is how many of the Values can be trusted. It may be more than were asked for.
func (l *LOBPCG) Accurate() int {
	if l.whole {
		return len(l.Values)
	}
	return l.k
}

// solveWhole solves the eigenproblem in a basis of the whole space.
func (l *LOBPCG) solveWhole() {
	m, d := l.Moments, l.Moments.X.Cols
	if l.Metric == nil {
		l.Values, l.Vectors = LeadingEigen(Covariance(m.X, m.AddWork), d, l.k, m.AddWork)
	} else {
		m.Expect(d)
		l.basis.Reset(d, d).Complete(d, m.AddWork)
		l.hebb = m.Mul(new(simd.Matrix), l.basis.Dual())
		l.rotate(l.project(l.basis.W.Rows))
	}
	// Rounding in C swamps a small eigenvalue. The responses to the vectors found do not suffer so.
	if k := min(l.k, len(l.Values)); k > 0 && l.Values[k-1] < gradedRatio/10*l.Values[0] {
		l.basis.Reset(l.block, d).AddRows(l.Vectors.Slice(0, min(l.block, l.Vectors.Rows)))
		l.rotate(m.ResponseCovariance(l.basis.Dual()))
	}
	l.OnIteration()
}

// solveAmongRows solves the eigenproblem in the span of a few rows. Other directions, which have no
// variance, make up the number.
func (l *LOBPCG) solveAmongRows() {
	m := l.Moments
	l.basis.Reset(m.X.Rows, m.X.Cols).AddRows(m.X)
	m.AddWork(8 * m.X.Rows * len(m.X.Data))
	wanted := l.k
	l.k = min(l.k, m.X.Rows-1) // centring has taken one dimension
	if l.basis.W.Rows > 0 {
		l.rotate(m.ResponseCovariance(&l.basis.W))
	} else {
		l.rotate(nil)
	}
	if l.k = wanted; len(l.Values) < l.k {
		l.basis.Reset(l.k, m.X.Cols).AddRows(l.Vectors).Complete(l.k, m.AddWork)
		l.Values, l.Vectors = append(l.Values, make([]float64, l.k-len(l.Values))...), l.basis.W.Clone()
	}
	l.OnIteration()
}

// start takes Hebbian steps from a random block, on samples that grow.
func (l *LOBPCG) start() {
	m, d := l.Moments, l.Moments.X.Cols
	w := Random(l.Random, l.block, d)
	if l.Vectors != nil {
		copy(w.Data, l.Vectors.Data)
	}
	strides := []int{64, 64, 32, 32, 16, 16, 6}
	multiply := func(dst, duals *simd.Matrix) {
		stride := min(strides[0], m.X.Rows/(8*l.block))
		strides = strides[1:]
		if m.Formed() || stride <= 1 {
			m.Mul(dst, duals)
		} else {
			m.MulSampled(dst, duals, stride/2, stride)
		}
	}
	l.span(w)
	subspace := Subspace{product: *w}
	subspace.IterateWith(l.basis.Dual(), len(strides), multiply, func(_, product *simd.Matrix) { l.span(product) })
	l.hebb = m.Mul(w, l.basis.Dual())
}

// span makes the basis a block that spans w. A sample can miss a direction altogether, so rows of the
// data, and then random ones, make up for any that are lost.
func (l *LOBPCG) span(w *simd.Matrix) {
	l.basis.Reset(l.room(), w.Cols).AddRows(w)
	for range l.block - l.basis.W.Rows {
		l.basis.Add(l.Moments.X.Row(l.Random.IntN(l.Moments.X.Rows)))
	}
	if missing := l.block - l.basis.W.Rows; missing > 0 {
		l.basis.AddRows(Random(l.Random, missing, w.Cols))
	}
	l.Moments.AddWork(8 * l.block * len(w.Data))
}

// project returns the lower triangle of the small eigenproblem. Hebb covers the first known rows
// of the basis, and the entries among the rest are left zero.
func (l *LOBPCG) project(known int) []float64 {
	n := l.basis.W.Rows
	small := make([]float64, n*n)
	products := simd.MulT(new(simd.Matrix), l.basis.Dual(), l.hebb)
	for i := range n {
		for j := range min(i+1, known) {
			// The rounding in a Hebbian term grows with its unit's variance, so take the later unit's.
			if small[i*n+j] = float64(products.At(i, j)); i < known {
				small[i*n+j] = float64(products.At(j, i))
			}
		}
	}
	l.Moments.AddWork(2 * n * len(l.hebb.Data))
	return small
}

// rotate solves the small eigenproblem, makes its solutions the result, and returns their coordinates.
func (l *LOBPCG) rotate(small []float64) *simd.Matrix {
	n := l.basis.W.Rows
	if n == 0 {
		l.Values, l.Vectors = nil, simd.NewMatrix(0, l.basis.W.Cols)
		return new(simd.Matrix)
	}
	values, coordinates := LeadingEigen(small, n, max(1, min(l.k, n)), l.Moments.AddWork)
	keep := min(n, l.block)
	l.Values, l.Vectors = values[:keep], simd.Mul(new(simd.Matrix), coordinates.Slice(0, keep), &l.basis.W)
	return coordinates.Slice(0, keep)
}

package linalg

import (
	"math/rand/v2"

	"github.com/hebb-ml/hebb/core/simd"
)

// LOBPCG finds the leading eigenvectors of C·M, for a covariance C and a metric M. These are the
// fixed points of Sanger's rule in that metric.
//
// The method is Knyazev's locally optimal block preconditioned conjugate gradient, without a
// preconditioner. Subspace iteration on growing samples of the rows gives a first block of vectors. Each
// iteration then extends the block by its residuals and its last step, and applies the Rayleigh–Ritz
// procedure to that basis. Data with few columns or few rows needs only one Rayleigh–Ritz step.
type LOBPCG struct {
	Moments *Moments
	Metric  Metric
	Random  *rand.Rand
	// MaxIterations bounds the iterations. OnIteration is called after each, and may read the result so far.
	MaxIterations int
	OnIteration   func()

	// Values and Vectors are the result. Each has at least as many as were asked for, unless the
	// metric has a lower rank. Vectors may hold a guess beforehand.
	Values  []float64
	Vectors *simd.Matrix

	k, block int
	whole    bool // the basis spans the whole space
	basis    Basis
	products *simd.Matrix // dual·C, for the basis
}

// guardVectors is the least number of vectors in the block beyond those asked for. They speed up
// the convergence of the last ones.
const guardVectors = 4

// smallSpace is the number of columns up to which all the eigenvectors cost less than iterating for a few.
const smallSpace = 48

// Solve finds k eigenvectors, and reports whether they met the tolerances.
func (l *LOBPCG) Solve(k int) bool {
	d := l.Moments.X.Cols
	l.k = k
	l.block = min(d, k+max(guardVectors, k/4))
	l.basis.Metric = l.Metric
	rows := l.Moments.X.Rows
	l.whole = false
	if rows < d && rows <= 2*l.block && l.Metric == nil {
		l.solveAmongRows()
		return true
	}
	if l.Metric == nil && l.hasFewRows() && l.solveByRowProducts() {
		return true
	}
	l.whole = d <= max(smallSpace, 4*l.block) && rows >= d/2 || d <= 2*l.block
	if l.whole {
		l.solveWhole()
		return true
	}
	l.Moments.Expect(3 * l.block)
	l.Moments.quantizeRows(l.Metric == nil)
	l.start()
	converged := l.iterate()
	l.Moments.quantizeRows(false)
	if l.fainterThan(lostRatio) {
		l.polish()
	}
	return converged
}

// fainterThan reports whether some wanted eigenvalue is below this fraction of the largest.
func (l *LOBPCG) fainterThan(ratio float64) bool {
	k := min(l.k, len(l.Values))
	return k > 0 && l.Values[k-1] < ratio*l.Values[0]
}

// polish refines faint eigenvectors by block Krylov steps on the rows themselves, where their responses keep
// the digits that C has lost.
func (l *LOBPCG) polish() {
	const steps = 4
	m := l.Moments
	for range steps {
		l.basis.Reset(2*l.Vectors.Rows, m.X.Cols).AddRows(l.Vectors)
		responses := m.Respond(new(simd.Matrix), nil, l.basis.Dual())
		l.basis.AddRows(m.Correlate(new(simd.Matrix), responses))
		l.rayleighRitz(m.ResponseCovariance(l.basis.Dual()))
	}
	l.OnIteration()
}

// capacity is the most rows that the basis may hold.
func (l *LOBPCG) capacity() int { return l.block + 3*l.k }

// Accurate is how many of the Values can be trusted. It may be more than were asked for.
func (l *LOBPCG) Accurate() int {
	if l.whole {
		return len(l.Values)
	}
	return l.k
}

// lostRatio is the fraction of the largest eigenvalue below which rounding in C may turn an eigenvector out of the block.
const lostRatio = 1e-6

// start runs subspace iteration from a random block, on samples that grow.
func (l *LOBPCG) start() {
	m := l.Moments
	d := l.Moments.X.Cols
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
	l.setBlock(w)
	subspace := Subspace{product: *w}
	subspace.IterateWith(l.basis.Dual(), len(strides), multiply, func(_, product *simd.Matrix) { l.setBlock(product) })
	l.products = m.Mul(w, l.basis.Dual())
}

// setBlock makes the basis a block that spans w. A sample can miss a direction altogether, so rows of the
// data, and then random ones, make up for any that are lost.
func (l *LOBPCG) setBlock(w *simd.Matrix) {
	l.basis.Reset(l.capacity(), w.Cols).AddRows(w)
	for range l.block - l.basis.W.Rows {
		l.basis.Add(l.Moments.X.Row(l.Random.IntN(l.Moments.X.Rows)))
	}
	if missing := l.block - l.basis.W.Rows; missing > 0 {
		l.basis.AddRows(Random(l.Random, missing, w.Cols))
	}
	l.Moments.AddWork(8 * l.block * len(w.Data))
}

// project returns the lower triangle of C projected onto the basis. Products covers the first known rows
// of the basis, and the entries among the rest are left zero.
func (l *LOBPCG) project(known int) []float64 {
	n := l.basis.W.Rows
	projected := make([]float64, n*n)
	dots := simd.MulT(new(simd.Matrix), l.basis.Dual(), l.products)
	for i := range n {
		for j := range min(i+1, known) {
			// The rounding in a product grows with its vector's variance, so the later vector's is preferred.
			projected[i*n+j] = float64(dots.At(i, j))
			if i < known {
				projected[i*n+j] = float64(dots.At(j, i))
			}
		}
	}
	l.Moments.AddWork(2 * n * len(l.products.Data))
	return projected
}

// rayleighRitz solves the projected eigenproblem, and makes the Ritz values and vectors the result. It
// returns their coordinates in the basis.
func (l *LOBPCG) rayleighRitz(projected []float64) *simd.Matrix {
	n := l.basis.W.Rows
	if n == 0 {
		l.Values = nil
		l.Vectors = simd.NewMatrix(0, l.basis.W.Cols)
		return new(simd.Matrix)
	}
	keep := min(n, l.block)
	values, coordinates := partialEigen(projected, n, max(1, min(l.k, n)), keep, l.Moments.AddWork)
	l.Values = values[:keep]
	l.Vectors = simd.Mul(new(simd.Matrix), coordinates, &l.basis.W)
	return coordinates
}

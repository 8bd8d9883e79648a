package linalg

import "github.com/hebb-ml/hebb/core/simd"

// solveWhole solves the eigenproblem in a basis of the whole space.
func (l *LOBPCG) solveWhole() {
	m := l.Moments
	d := l.Moments.X.Cols
	if l.Metric == nil {
		count := min(d, max(smallSpace, l.block+guardVectors))
		l.Values, l.Vectors = partialEigen(m.Covariance(), d, l.k, count, m.AddWork)
	} else {
		m.Expect(d)
		l.basis.Reset(d, d).Complete(d, m.AddWork)
		l.products = m.Mul(new(simd.Matrix), l.basis.Dual())
		l.rayleighRitz(l.project(l.basis.W.Rows))
	}
	// Rounding in C swamps a small eigenvalue. The responses to the vectors found do not suffer so.
	if l.fainterThan(gradedRatio / 10) {
		l.basis.Reset(d, d).AddRows(l.Vectors.Slice(0, min(l.block, l.Vectors.Rows)))
		if l.fainterThan(lostRatio) {
			l.basis.Complete(d, m.AddWork)
		}
		l.rayleighRitz(m.ResponseCovariance(l.basis.Dual()))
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
		l.rayleighRitz(m.ResponseCovariance(&l.basis.W))
	} else {
		l.rayleighRitz(nil)
	}
	l.k = wanted
	if len(l.Values) < l.k {
		l.basis.Reset(l.k, m.X.Cols).AddRows(l.Vectors).Complete(l.k, m.AddWork)
		l.Values = append(l.Values, make([]float64, l.k-len(l.Values))...)
		l.Vectors = l.basis.W.Clone()
	}
	l.OnIteration()
}

// hasFewRows reports whether solveByRowProducts is less work than iterating. For n rows of d columns, it costs n²·d for
// x·xᵀ and eigenCols·n³ for the eigenproblem. The iterations cost about iteratedRows·block·n·d.
func (l *LOBPCG) hasFewRows() bool {
	const eigenCols, iteratedRows = 12, 40
	n, d := int64(l.Moments.X.Rows), int64(l.Moments.X.Cols)
	return n < d && n <= maxFormedCols && n*(d+eigenCols*n) <= iteratedRows*int64(l.block)*d
}

// solveByRowProducts takes the block from the eigenvectors of x·xᵀ, which weigh the rows. It reports false if
// some eigenvalues are too faint for that.
func (l *LOBPCG) solveByRowProducts() bool {
	m := l.Moments
	transposed := Moments{X: new(simd.Matrix).Transpose(m.X), AddWork: m.AddWork, MayQuantize: m.MayQuantize}
	values, weights := partialEigen(transposed.Covariance(), m.X.Rows, 1, l.block, m.AddWork)
	if !(values[l.k-1] > gradedRatio/10*values[0]) {
		return false
	}
	l.setBlock(simd.Mul(transposed.X, weights, m.X))
	l.rayleighRitz(m.ResponseCovariance(&l.basis.W))
	l.OnIteration()
	return true
}

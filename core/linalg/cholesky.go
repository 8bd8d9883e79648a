package linalg

import (
	"math"

	"github.com/hebb-ml/hebb/core/simd"
)

// Triangle is an upper triangular R that stands for the matrix RᵀR. Being a square root, it holds
// in float32 a range of variances that the matrix itself could not.
type Triangle struct{ simd.Matrix }

// Cholesky factorises the n × n matrix whose lower triangle is in a, after raising each diagonal
// entry by ridge times itself. It reports false if that is still not positive definite.
func Cholesky(a []float64, n int, ridge float64, addWork func(flops int)) (_ *Triangle, ok bool) {
	ok = true
	least := math.Inf(1)
	for i := range n {
		if a[i*n+i] > 0 {
			least = min(least, a[i*n+i])
		}
	}
	if math.IsInf(least, 1) {
		least = 1
	}
	r := &Triangle{*simd.NewMatrix(n, n)}
	for i := range n {
		row := r.Row(i)
		from := i &^ 3
		for j := i; j < n; j++ {
			row[j] = float32(a[j*n+i])
		}
		for above := range i {
			simd.AddScaled(row[from:], -r.At(above, i), r.Row(above)[from:])
		}
		raise := ridge * max(a[i*n+i], least)
		pivot := float64(row[i]) + raise
		clear(row[from : i+1])
		if !(pivot > raise/4) { // what is left of the row is rounding
			ok = ok && pivot > 0
			pivot = raise
			clear(row)
		}
		simd.Scale(row[from:], float32(1/math.Sqrt(pivot)), row[from:])
		row[i] = float32(math.Sqrt(pivot))
		addWork(i * (4*(n-i) + 400))
	}
	return r, ok
}

// Add makes RᵀR into keep·RᵀR + x·xᵀ, by Givens rotations. It overwrites x.
func (r *Triangle) Add(keep float64, x []float32) {
	simd.Scale(r.Data, float32(math.Sqrt(keep)), r.Data)
	for i := range r.Rows {
		row := r.Row(i)
		a := float64(row[i])
		b := float64(x[i])
		if length := math.Sqrt(a*a + b*b); length > 0 {
			simd.Rotate(row[i&^3:], x[i&^3:], float32(a/length), float32(-b/length))
		}
		x[i] = 0
	}
}

// Forward replaces x by R⁻ᵀx.
func (r *Triangle) Forward(x []float32) {
	for i := range r.Rows {
		if row := r.Row(i); x[i] != 0 {
			solved := x[i] / row[i]
			simd.AddScaled(x[i&^3:], -solved, row[i&^3:])
			x[i] = solved
		}
	}
}

// SolveLower replaces x by L⁻¹x, for a lower triangular L. With L = Rᵀ, it is Forward for every column of x at once.
func SolveLower(l, x *simd.Matrix) {
	const blockRows = 4
	for from := 0; from < x.Rows; from += blockRows {
		to := min(from+blockRows, x.Rows)
		// The rows are negated while the solved ones are added to them.
		block, left := x.Slice(from, to), l.Slice(from, to)
		left.Cols = from
		simd.Scale(block.Data, -1, block.Data)
		simd.AddMul(block, left, x.Slice(0, from))
		for i := from; i < to; i++ {
			for above := from; above < i; above++ {
				simd.AddScaled(x.Row(i), l.At(i, above), x.Row(above))
			}
			simd.Scale(x.Row(i), -1/l.At(i, i), x.Row(i))
		}
	}
}

// Back replaces x by R⁻¹x.
func (r *Triangle) Back(x []float32) {
	for i := r.Rows - 1; i >= 0; i-- {
		row := r.Row(i)
		given := x[i]
		x[i] = 0
		x[i] = (given - simd.Dot(row[i&^3:], x[i&^3:])) / row[i]
	}
}

// Solve replaces x by (RᵀR)⁻¹x.
func (r *Triangle) Solve(x []float32) {
	r.Forward(x)
	r.Back(x)
}

package linalg

import (
	"math"

	"github.com/hebb-ml/hebb/core/simd"
)

// Metric sets dst = M·w, for the positive semi-definite M of an inner product. Nil is the identity.
type Metric func(dst, w []float32)

// Basis is a set of rows that are orthonormal under a metric.
type Basis struct {
	Metric Metric
	W      simd.Matrix

	dual, overlap, terms, axis simd.Matrix
}

// Reset empties the basis, and makes room for rows vectors.
func (b *Basis) Reset(rows, cols int) *Basis {
	b.W.Resize(rows, cols).Resize(0, cols)
	if b.Metric != nil {
		b.dual.Resize(rows, cols).Resize(0, cols)
	}
	return b
}

// Dual returns the rows M·w, whose dot products with a vector are its coordinates.
func (b *Basis) Dual() *simd.Matrix {
	if b.Metric == nil {
		return &b.W
	}
	return &b.dual
}

// Add appends the part of v that is orthogonal to the basis, at unit length. It reports false, and
// adds nothing, if only rounding error is left of v. Reset must have made room.
func (b *Basis) Add(v []float32) bool {
	n, cols := b.W.Rows, b.W.Cols
	row := b.W.Resize(n+1, cols).Slice(n, n+1)
	dual := b.Dual().Resize(n+1, cols).Row(n)
	normalize := func() float64 {
		if b.Metric != nil {
			b.Metric(dual, row.Data)
		}
		length := math.Sqrt(max(0, float64(simd.Dot(row.Data, dual))))
		if length > 0 {
			simd.Scale(row.Data, float32(1/length), row.Data)
			if b.Metric != nil {
				simd.Scale(dual, float32(1/length), dual)
			}
		}
		return length
	}
	simd.Scale(row.Data, 1/max(simd.MaxAbs(v), simd.Tiny), v)
	// A pass that removes most of the row leaves errors that are large relative to the rest, so it is
	// repeated. A row that keeps shrinking lay in the span.
	for pass, left := 0, min(1, normalize()*1e12); pass < 3 && left > b.floor(); pass++ {
		simd.MulT(&b.overlap, row, b.Dual().Slice(0, n))
		simd.Scale(b.overlap.Data, -1, b.overlap.Data)
		simd.AddMul(row, &b.overlap, b.W.Slice(0, n))
		kept := normalize()
		left *= kept
		if kept > 0.5 && left > b.floor() && b.wellConditioned(row.Data, dual) {
			return true
		}
	}
	b.W.Resize(n, cols)
	b.Dual().Resize(n, cols)
	return false
}

// wellConditioned reports whether the length 1 of w is large compared with the rounding in its terms.
// It is not for a vector that lies almost in the null space of the metric.
func (b *Basis) wellConditioned(w, dual []float32) bool {
	if b.Metric == nil {
		return true
	}
	terms := b.terms.Resize(1, b.W.Cols).Data
	simd.MulElem(terms, w, dual)
	return simd.Length(terms) < 300
}

// floor is the fraction of a vector's length that rounding may leave behind. Under a metric it is the
// squared length that carries the rounding.
func (b *Basis) floor() float64 {
	if b.Metric != nil {
		return 1e-3
	}
	return 1e-6
}

// AddRows adds each row of m that is independent of the basis.
func (b *Basis) AddRows(m *simd.Matrix) *Basis {
	for i := range m.Rows {
		b.Add(m.Row(i))
	}
	return b
}

// Transform replaces the basis by combinations of its rows, whose coefficients must be orthonormal.
func (b *Basis) Transform(coefficients *simd.Matrix) {
	simd.Mul(&b.W, coefficients, b.W.Clone())
	if b.Metric != nil {
		simd.Mul(&b.dual, coefficients, b.dual.Clone())
	}
}

// Complete adds coordinate axes until the basis has rows vectors, or spans all that it can.
func (b *Basis) Complete(rows int, addWork func(flops int)) { b.completeFrom(0, rows, addWork) }

// completeFrom is Complete with the axes from j on. It returns the first that it has not tried.
func (b *Basis) completeFrom(j, rows int, addWork func(flops int)) int {
	axis := b.axis.Resize(1, b.W.Cols).Data
	for ; b.W.Rows < rows && j < b.W.Cols; j++ {
		axis[j] = 1
		b.Add(axis)
		axis[j] = 0
		addWork(6 * len(b.W.Data))
	}
	return j
}

// Orthonormalize sets dst to the rows of w made orthonormal in their order, and reports its work to
// addWork. A row that depends on those above gives way to a coordinate axis, and rows past the rank of
// the metric are zero. Once warm, it allocates nothing.
func (b *Basis) Orthonormalize(dst, w *simd.Matrix, addWork func(flops int)) {
	b.Reset(w.Rows, w.Cols)
	untried := 0
	for i := range w.Rows {
		b.Add(w.Row(i))
		// An axis that was tried lies in the span. Under a metric, it may only have been ill-conditioned.
		if next := b.completeFrom(untried, i+1, addWork); b.Metric == nil {
			untried = next
		}
		addWork(16 * (i + 8) * w.Cols)
	}
	dst.Resize(w.Rows, w.Cols)
	clear(dst.Data[copy(dst.Data, b.W.Data):])
}

// Orthonormalize is Basis.Orthonormalize in place, for a single use. It returns w.
func Orthonormalize(w *simd.Matrix) *simd.Matrix {
	new(Basis).Orthonormalize(w, w, Unmetered)
	return w
}

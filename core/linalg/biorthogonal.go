package linalg

import "github.com/hebb-ml/hebb/core/simd"

// Biorthogonal returns the rows in the span of w whose products with the rows of filters form the
// identity: (w·filtersᵀ)⁻¹·w. Where that matrix is singular, it gives the least-squares answer.
func Biorthogonal(w, filters *simd.Matrix) *simd.Matrix {
	k := w.Rows
	w = w.Clone()
	filters = filters.Clone()
	lengths := make([]float64, k)
	for i := range k {
		lengths[i] = simd.Normalize(filters.Row(i))
	}
	// In an orthonormal basis of the span, only the filters can make the problem ill-conditioned.
	span := &new(Basis).Reset(k, w.Cols).AddRows(w).W
	if span.Rows == 0 {
		return w
	}
	a := simd.MulT(new(simd.Matrix), filters, span)
	back := simd.Mul(new(simd.Matrix), simd.Mul(new(simd.Matrix), a, inverseGram(a)), span)
	for i, length := range lengths {
		simd.Scale(back.Row(i), float32(1/max(length, simd.Tiny)), back.Row(i))
	}
	return back
}

// inverseGram returns the pseudo-inverse of aᵀa.
func inverseGram(a *simd.Matrix) *simd.Matrix {
	values, vectors := LeadingEigen(Covariance(a, Unmetered), a.Cols, a.Cols, Unmetered)
	scaled := simd.NewMatrix(a.Cols, a.Cols)
	for i, value := range values {
		if value > 1e-6*values[0] {
			simd.Scale(scaled.Row(i), float32(1/(value*float64(a.Rows))), vectors.Row(i))
		}
	}
	return simd.TMul(new(simd.Matrix), vectors, scaled)
}

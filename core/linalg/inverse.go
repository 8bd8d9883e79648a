package linalg

import "github.com/hebb-ml/hebb/core/kernel"

// Biorthogonal returns the rows in the span of w whose products with the rows of filters form the
// identity: (w·filtersᵀ)⁻¹·w. Where that matrix is singular, it gives the least-squares answer.
func Biorthogonal(w, filters *kernel.Matrix) *kernel.Matrix {
	k := w.Rows
	w, filters = w.Clone(), filters.Clone()
	lengths := make([]float64, k)
	for i := range k {
		lengths[i] = kernel.Normalize(filters.Row(i))
	}
	// In an orthonormal basis of the span, only the filters can make the problem ill-conditioned.
	span := &new(Basis).Reset(k, w.Cols).AddRows(w).W
	if span.Rows == 0 {
		return w
	}
	a := kernel.MulT(new(kernel.Matrix), filters, span)
	back := kernel.Mul(new(kernel.Matrix), kernel.Mul(new(kernel.Matrix), a, inverseGram(a)), span)
	for i, length := range lengths {
		kernel.Scale(back.Row(i), float32(1/max(length, kernel.Tiny)), back.Row(i))
	}
	return back
}

// inverseGram returns the pseudo-inverse of aᵀa.
func inverseGram(a *kernel.Matrix) *kernel.Matrix {
	values, vectors := LeadingEigen(Covariance(a, Unmetered), a.Cols, a.Cols, Unmetered)
	scaled := kernel.NewMatrix(a.Cols, a.Cols)
	for i, value := range values {
		if value > 1e-6*values[0] {
			kernel.Scale(scaled.Row(i), float32(1/(value*float64(a.Rows))), vectors.Row(i))
		}
	}
	return kernel.TMul(new(kernel.Matrix), vectors, scaled)
}

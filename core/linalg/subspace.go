package linalg

import "github.com/hebb-ml/hebb/core/simd"

// Subspace runs subspace iteration, W ← orthonormalize(W·A), which turns the rows of W toward the
// leading eigenvectors of a symmetric A. The zero value is ready to use. It keeps its scratch memory,
// and so allocates nothing once warm.
type Subspace struct {
	product simd.Matrix
	basis   Basis
}

// Operator sets dst = w·A. It receives a dst of w's shape, which may hold earlier values.
type Operator func(dst, w *simd.Matrix)

// Iterate takes the given number of steps from w, in place, and reports the work of orthonormalising
// to addWork.
func (s *Subspace) Iterate(w *simd.Matrix, steps int, multiply Operator, addWork func(flops int)) {
	s.IterateWith(w, steps, multiply, func(dst, product *simd.Matrix) {
		s.basis.Orthonormalize(dst, product, addWork)
	})
}

// IterateWith is Iterate with the caller's own orthonormalisation, such as one in another norm.
func (s *Subspace) IterateWith(w *simd.Matrix, steps int, multiply Operator, orthonormalize func(dst, product *simd.Matrix)) {
	for range steps {
		multiply(s.product.Resize(w.Rows, w.Cols), w)
		orthonormalize(w, &s.product)
	}
}

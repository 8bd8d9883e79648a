package simd

// ShortRow is the width up to which Mul is faster than MulT, which ends each entry with a sum across lanes.
const ShortRow = 64

// Linear applies a matrix w to rows, as x·wᵀ, by whichever product is the faster for its shape. A
// row's bits do not depend on the other rows.
type Linear struct {
	w          *Matrix // nil where the transpose is used
	transposed Matrix
}

// Set makes w the matrix. Call it again when w has changed.
func (l *Linear) Set(w *Matrix) {
	l.w = w
	if w.Cols <= ShortRow && w.Rows >= 4 {
		l.w = nil
		l.transposed.Transpose(w)
	}
}

// Apply sets dst = x·wᵀ, resizing it.
func (l *Linear) Apply(dst, x *Matrix) *Matrix {
	if l.w == nil {
		return Mul(dst, x, &l.transposed)
	}
	return MulT(dst, x, l.w)
}

package kernel

// Linear applies a matrix w to rows, as x·wᵀ, by whichever product is the faster for its shape. A
// row's bits do not depend on the other rows.
type Linear struct {
	w, transposed *Matrix
}

// Set makes w the matrix. Call it again when w has changed.
func (l *Linear) Set(w *Matrix) {
	// MulT ends each entry with a sum across lanes, which short rows do not repay.
	if l.w = w; w.Cols > 64 || w.Rows < 4 {
		l.transposed = nil
		return
	}
	if l.transposed == nil {
		l.transposed = new(Matrix)
	}
	l.transposed.Transpose(w)
}

// Apply sets dst = x·wᵀ, resizing it.
func (l *Linear) Apply(dst, x *Matrix) *Matrix {
	if l.transposed != nil {
		return Mul(dst, x, l.transposed)
	}
	return MulT(dst, x, l.w)
}

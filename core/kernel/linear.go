package kernel

// Linear applies a matrix w to rows, as x·wᵀ, by whichever product is the faster for its shape. A
// row's bits do not depend on the other rows.
type Linear struct {
	product    func(dst, a, b *Matrix) *Matrix
	operand    *Matrix
	transposed Matrix
}

// Set makes w the matrix. Call it again when w has changed.
func (l *Linear) Set(w *Matrix) {
	// MulT ends each entry with a sum across lanes, which short rows do not repay.
	if w.Cols > 64 || w.Rows < 4 {
		l.product, l.operand = MulT, w
	} else {
		l.product, l.operand = Mul, l.transposed.Transpose(w)
	}
}

// Apply sets dst = x·wᵀ, resizing it.
func (l *Linear) Apply(dst, x *Matrix) *Matrix { return l.product(dst, x, l.operand) }

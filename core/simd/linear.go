package simd

// ShortRow is the width up to which Mul is faster than MulT, which ends each entry with a sum across lanes.
const ShortRow = 64

// tinyRow is the width up to which those sums outweigh the products, even with fewer than four results to fill a vector.
const tinyRow = 8

// Linear applies a matrix w to rows, as x·wᵀ, by whichever product is the faster for its shape. A
// row's bits do not depend on the other rows.
type Linear struct {
	w          *Matrix // nil where the transpose is used for any number of rows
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
	if x.Rows >= tinyBatch && x.Cols <= tinyRow && x.Cols == l.w.Cols && l.w.Rows > 0 {
		return l.applyTiny(dst, x)
	}
	return MulT(dst, x, l.w)
}

// tinyBatch is the number of rows that repays a transpose.
const tinyBatch = 16

// applyTiny gives the bits of MulT, with a row's results side by side in one vector.
func (l *Linear) applyTiny(dst, x *Matrix) *Matrix {
	padded := *l.w
	padded.Cols = padded.Stride
	l.transposed.Transpose(&padded)
	dst.Resize(x.Rows, l.w.Rows)
	tinyDots(dst.base(), x.base(), l.transposed.base(), 16*x.Rows, 4*x.Stride)
	return dst
}

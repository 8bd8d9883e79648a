package norm

import "github.com/hebb-ml/hebb/core/simd"

// Rowwise applies a norm to many rows at once, which saves the call for each row that would dominate
// the time on short rows. A row's bits do not depend on the other rows. It allocates nothing once warm.
type Rowwise struct {
	Norm

	rows, scratch simd.Matrix
	first         []int32 // zeros
}

// Distances sets dstᵢ to N(row i of x − point).
func (r *Rowwise) Distances(dst, point []float32, x *simd.Matrix) {
	if r.Norm == (Lp{1}) {
		simd.AbsDistances(dst, point, x)
		return
	}
	if len(r.first) < x.Rows {
		r.first = make([]int32, x.Rows)
	}
	differences := r.rows.Resize(x.Rows, x.Cols)
	from := simd.AsRow(point, x.Cols)
	simd.SubtractRows(differences, x, &from, r.first)
	r.values(dst, differences)
}

// values sets dstᵢ to N(row i of x), and overwrites x.
func (r *Rowwise) values(dst []float32, x *simd.Matrix) {
	switch n := r.Norm.(type) {
	case Lp:
		if n.P != 2 {
			simd.SignedPow(x.Data, x.Data, float32(n.P/2))
		}
		simd.RowSquares(dst, x)
		return
	case maximum:
		for i := range x.Rows {
			dst[i] = simd.MaxAbs(x.Row(i))
		}
		return
	case *powered:
		if n.base == Euclidean && n.power == 1 {
			simd.RowSquares(dst, x)
			simd.SignedPow(dst, dst, 0.5)
			return
		}
	}
	slope := r.scratch.Resize(1, x.Cols).Data
	for i := range x.Rows {
		dst[i] = float32(r.Gradient(slope, x.Row(i)))
	}
}

// Duals returns J(v) for each row v of x, and sets squaresᵢ to ‖v‖². The result is x itself, or is
// valid until the next call.
func (r *Rowwise) Duals(squares []float32, x *simd.Matrix) *simd.Matrix {
	if r.Norm == Euclidean {
		simd.RowSquares(squares, x)
		return x
	}
	r.rows.Resize(x.Rows, x.Cols)
	r.scratch.Resize(1, x.Cols)
	for i := range x.Rows {
		length := Dual(r.Norm, r.rows.Row(i), x.Row(i), r.scratch.Data)
		squares[i] = float32(length * length)
	}
	return &r.rows
}

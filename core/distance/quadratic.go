package distance

import (
	"github.com/hebb-ml/hebb/core/norm"
	"github.com/hebb-ml/hebb/core/simd"
)

// quadratic is N(x) = xᵀ·M·x.
type quadratic struct {
	general
	rows, prototypes simd.Matrix
}

func (q *quadratic) euclidean() bool { return q.rowwise.Norm == norm.Euclidean }

// Table expands the square, N(u) + N(y) − 2u·M·y, so that the work is one matrix product.
func (q *quadratic) Table(dst, y, u *simd.Matrix) {
	q.rowwise.Duals(q.prototypes.Resize(1, u.Rows).Data, u)
	duals := q.rowwise.Duals(q.rows.Resize(1, BlockRows).Data, y)
	if y.Cols > simd.ShortRow {
		simd.OuterSum(dst.Resize(u.Rows, y.Rows), q.prototypes.Data, q.rows.Data)
		simd.AddScaled(dst.Data, -2, simd.MulT(&q.transposed, u, duals).Data)
	} else {
		simd.Table(dst, u, q.transposed.TransposeScaled(-2, duals), q.prototypes.Data, q.rows.Data)
	}
	if !q.euclidean() && !(simd.MaxAbs(dst.Data) < Max) {
		q.general.Table(dst, y, u) // A fine spacing has made the derivatives overflow float32.
	}
}

func (q *quadratic) Measure(values []float32, x *simd.Matrix, prototypes []int32) {
	if !q.euclidean() {
		q.general.Measure(values, x, prototypes)
		return
	}
	simd.RowSquares(values, x)
	simd.Scale(x.Data, 2, x.Data)
}

func (q *quadratic) Flops(width int) int {
	if q.euclidean() {
		return 3*width + 16
	}
	return 3*width + q.general.Flops(width)/8 // Each gradient serves several entries.
}

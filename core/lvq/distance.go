package lvq

import "github.com/hebb-ml/hebb/core/kernel"

// distance is a norm N on mapped rows.
type distance interface {
	// table sets entry (p, i) of dst to N(yᵢ − uₚ), for at most blockRows rows y. A column's bits do
	// not depend on the other rows.
	table(dst, y, u *kernel.Matrix)
	// measure sets valuesᵢ to N of row i of x, and replaces that row by ∇N.
	measure(values []float32, x *kernel.Matrix)
	// flops is the cost of one entry of a table.
	flops(width int) int
}

// euclidean is N(x) = ‖x‖².
type euclidean struct{ rows, prototypes, columns kernel.Matrix }

// table expands the square, ‖u‖² + ‖y‖² − 2u·y, so that the work is one matrix product.
func (e *euclidean) table(dst, y, u *kernel.Matrix) {
	kernel.RowSquares(e.rows.Resize(1, blockRows).Data, y)
	kernel.RowSquares(e.prototypes.Resize(1, u.Rows).Data, u)
	kernel.OuterSum(dst.Resize(u.Rows, y.Rows), e.prototypes.Data, e.rows.Data)
	e.columns.Transpose(y)
	kernel.Scale(e.columns.Data, -2, e.columns.Data)
	kernel.AddMul(dst, u, &e.columns)
}

func (*euclidean) measure(values []float32, x *kernel.Matrix) {
	kernel.RowSquares(values, x)
	kernel.Scale(x.Data, 2, x.Data)
}

func (*euclidean) flops(width int) int { return 3*width + 16 }

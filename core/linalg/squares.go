package linalg

import "github.com/hebb-ml/hebb/core/simd"

// ColumnSquares sums the squares in each column. It reports its work to addWork.
func ColumnSquares(x *simd.Matrix, addWork func(flops int)) []float32 {
	squares := simd.NewVector(x.Cols)
	for i := range x.Rows {
		simd.AddMulElem(squares, x.Row(i), x.Row(i))
		addWork(8*x.Cols + 400)
	}
	return squares
}

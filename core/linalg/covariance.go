package linalg

import "github.com/hebb-ml/hebb/core/simd"

// Covariance returns the lower triangle of xᵀx/n for the n rows of x, as cols × cols values. It
// reports its work to addWork.
func Covariance(x *simd.Matrix, addWork func(flops int)) []float64 {
	// Sums stay in float32 for a block of rows only. Wide blocks are cut again, to bound a slice of work.
	const blockRows = 1024
	const sliceFlops = 1 << 24
	d := x.Cols
	if d%4 > 1 { // a whole tile, padding and all, is faster than two or three single rows
		x = &simd.Matrix{Rows: x.Rows, Cols: x.Stride, Stride: x.Stride, Data: x.Data}
	}
	sum := simd.Make[float64](d * d)
	block := simd.NewMatrix(x.Cols, x.Cols)
	step := blockRows
	for step > 16 && int64(step)*int64(d)*int64(d) > sliceFlops {
		step /= 2
	}
	for from := 0; from < x.Rows; from += step {
		to := min(from+step, x.Rows)
		simd.AddGram(block, x.Slice(from, to))
		addWork((to - from) * (d + 8) * d)
		if to%blockRows != 0 && to != x.Rows {
			continue
		}
		for i := range d {
			row := sum[i*d:][:i+1]
			for j, value := range block.Row(i)[:i+1] {
				row[j] += float64(value) / float64(x.Rows)
			}
		}
		clear(block.Data)
	}
	return sum
}

package linalg

import (
	"math"

	"github.com/hebb-ml/hebb/core/simd"
)

// sliceFlops bounds the work between two calls of addWork.
const sliceFlops = 1 << 24

// Covariance returns the lower triangle of xᵀx/n for the n rows of x, as cols × cols values. It
// reports its work to addWork.
func Covariance(x *simd.Matrix, addWork func(flops int)) []float64 {
	const blockRows = 1024
	d := x.Cols
	if d%4 > 1 { // a whole tile, padding and all, is faster than two or three single rows
		x = &simd.Matrix{Rows: x.Rows, Cols: x.Stride, Stride: x.Stride, Data: x.Data}
	}
	step := blockRows
	for step > 16 && int64(step)*int64(d)*int64(d) > sliceFlops {
		step /= 2
	}
	return meanProducts(x, d, step, blockRows, func(sum, rows *simd.Matrix) {
		simd.AddGram(sum, rows)
		addWork(rows.Rows * (d + 8) * d)
	})
}

// quantizedCovariance is Covariance in 16-bit integers. Each column has a scale of its own in each run of rows, so
// the errors are about 10⁻⁴/√n of the two columns' standard deviations, whatever their sizes and tails.
func quantizedCovariance(x *simd.Matrix, addWork func(flops int)) []float64 {
	const step, blockRows = 512, 8192
	d := x.Cols
	var columns simd.Quantized
	variances := make([]float64, d)
	c := meanProducts(x, d, step, blockRows, func(sum, rows *simd.Matrix) {
		simd.AddDots(sum, columns.Columns(rows), &columns)
		for j, squares := range columns.Squares()[:d] {
			variances[j] += float64(squares)
		}
		addWork(rows.Rows / 2 * (d + 16) * d)
	})
	// Rounding stretches a column that has few distinct values. Its true variance says by how much.
	corrections := make([]float64, d)
	for i := range d {
		row := c[i*d:][:i+1]
		if row[i] > 0 {
			corrections[i] = math.Sqrt(variances[i] / float64(x.Rows) / row[i])
		}
		for j := range row {
			row[j] *= corrections[i] * corrections[j]
		}
	}
	return c
}

// meanProducts returns the lower triangle of xᵀx/n for the first d columns. It calls add to sum the products of step
// rows at a time in float32, and moves those sums to float64 after every blockRows rows.
func meanProducts(x *simd.Matrix, d, step, blockRows int, add func(sum, rows *simd.Matrix)) []float64 {
	mean := simd.Make[float64](d * d)
	block := simd.NewMatrix(x.Cols, x.Cols)
	for from := 0; from < x.Rows; from += step {
		to := min(from+step, x.Rows)
		add(block, x.Slice(from, to))
		if to%blockRows != 0 && to != x.Rows {
			continue
		}
		for i := range d {
			row := mean[i*d:][:i+1]
			for j, value := range block.Row(i)[:i+1] {
				row[j] += float64(value) / float64(x.Rows)
			}
		}
		clear(block.Data)
	}
	return mean
}

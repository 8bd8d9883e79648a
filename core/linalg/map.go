package linalg

import "github.com/hebb-ml/hebb/core/simd"

// MapInPlace returns x·wᵀ in the memory of x, for a w with no more rows than columns. It reports its
// work to addWork.
func MapInPlace(x, w *simd.Matrix, addWork func(flops int)) *simd.Matrix {
	const blockRows = 64
	var linear simd.Linear
	var block simd.Matrix
	linear.Set(w)
	stride := simd.Pad(w.Rows)
	for from := 0; from < x.Rows; from += blockRows {
		copy(x.Data[from*stride:], linear.Apply(&block, x.Slice(from, min(from+blockRows, x.Rows))).Data)
		addWork(3 * blockRows * len(w.Data))
	}
	return &simd.Matrix{Rows: x.Rows, Cols: w.Rows, Stride: stride, Data: x.Data[:x.Rows*stride]}
}

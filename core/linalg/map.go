package linalg

import "github.com/hebb-ml/hebb/core/kernel"

// MapInPlace returns x·wᵀ in the memory of x, for a w with no more rows than columns. It reports its
// work to spend.
func MapInPlace(x, w *kernel.Matrix, spend func(flops int)) *kernel.Matrix {
	const blockRows = 64
	var linear kernel.Linear
	var block kernel.Matrix
	linear.Set(w)
	stride := kernel.Pad(w.Rows)
	for from := 0; from < x.Rows; from += blockRows {
		copy(x.Data[from*stride:], linear.Apply(&block, x.Slice(from, min(from+blockRows, x.Rows))).Data)
		spend(3 * blockRows * len(w.Data))
	}
	return &kernel.Matrix{Rows: x.Rows, Cols: w.Rows, Stride: stride, Data: x.Data[:x.Rows*stride]}
}

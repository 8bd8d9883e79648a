package linalg

import "github.com/hebb-ml/hebb/core/simd"

// Orient flips each row whose largest entry is negative. Entries within rounding of the largest
// count as equal to it, and the first decides, so that rounding does not.
func Orient(w *simd.Matrix) {
	for i := range w.Rows {
		row := w.Row(i)
		near := simd.MaxAbs(row) * 0.99999
		for _, x := range row {
			if x <= -near {
				simd.Scale(row, -1, row)
			}
			if x <= -near || x >= near {
				break
			}
		}
	}
}

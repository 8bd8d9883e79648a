package linalg

import (
	"math/rand/v2"

	"github.com/hebb-ml/hebb/core/kernel"
)

// Orthonormalizer runs Gram–Schmidt on rows. It keeps its scratch memory between calls.
type Orthonormalizer struct{ overlap kernel.Matrix }

// Row makes row i of w a unit vector orthogonal to the orthonormal rows above it. If nothing but
// rounding error is left of it, the row becomes zero and Row reports false.
func (o *Orthonormalizer) Row(w *kernel.Matrix, i int) bool {
	row, above := w.Slice(i, i+1), w.Slice(0, i)
	if peak := kernel.Peak(row.Data); peak > kernel.Tiny {
		kernel.Scale(row.Data, 1/peak, row.Data)
	}
	kernel.Normalize(row.Data)
	// A pass that removes most of the row leaves errors that are large beside the rest, so it is
	// repeated. A row that keeps shrinking lay in the span.
	for range 3 {
		kernel.MulT(&o.overlap, row, above)
		kernel.Scale(o.overlap.Data, -1, o.overlap.Data)
		kernel.AddMul(row, &o.overlap, above)
		if left := kernel.Normalize(row.Data); left > 0.5 {
			return true
		} else if left < 1e-6 {
			break
		}
	}
	clear(row.Data)
	return false
}

// Rows makes the rows of w orthonormal in their order, leaving alone those before from. A row that
// depends on those above gives way to a coordinate axis that does not. Rows must not outnumber columns.
func (o *Orthonormalizer) Rows(w *kernel.Matrix, from int) {
	axis := 0
	for i := from; i < w.Rows; i++ {
		for !o.Row(w, i) && axis < w.Cols {
			w.Set(i, axis, 1)
			axis++
		}
	}
}

// Orthonormalize is Orthonormalizer.Rows for a single use. It returns w.
func Orthonormalize(w *kernel.Matrix) *kernel.Matrix {
	new(Orthonormalizer).Rows(w, 0)
	return w
}

// Random returns a matrix of values spread evenly between −1 and 1.
func Random(random *rand.Rand, rows, cols int) *kernel.Matrix {
	m := kernel.NewMatrix(rows, cols)
	for i := range rows {
		for j := range cols {
			m.Set(i, j, float32(int32(random.Uint32()))*0x1p-31)
		}
	}
	return m
}

// Orient flips each row whose largest entry is negative. Entries within rounding of the largest
// count as equal to it, and the first decides, so that rounding does not.
func Orient(w *kernel.Matrix) {
	for i := range w.Rows {
		row := w.Row(i)
		near := kernel.Peak(row) * 0.99999
		for _, x := range row {
			if x <= -near {
				kernel.Scale(row, -1, row)
			}
			if x <= -near || x >= near {
				break
			}
		}
	}
}

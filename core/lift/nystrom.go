package lift

import (
	"math"

	"github.com/hebb-ml/hebb/core/kernel"
	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/similarity"
)

// leastEigenvalue is the share of the first below which an eigenvalue is float32's rounding.
const leastEigenvalue = 3e-7

// nystrom returns the matrix that takes a row's kernel values at the landmarks to its coordinates
// in their span in feature space: U·Λ^−½, for the Gram matrix U·Λ·Uᵀ. It has at most most columns,
// and zeros make it up to least.
//
// A kernel that is not symmetric goes through KᵀK/m (L 4.19), whose features are the values over √m.
// U then only drops the directions in which those cannot vary.
func nystrom(f *similarity.Function, least, most int, spend func(int)) *kernel.Matrix {
	m := f.Points.Rows
	gram, block := kernel.NewMatrix(m, m), new(kernel.Matrix)
	for from := 0; from < m; from += blockRows {
		rows := f.Points.Slice(from, min(from+blockRows, m))
		if f.Flipped {
			kernel.MulT(block, rows, &f.Points)
		} else {
			f.Between(block, rows)
		}
		copy(gram.Data[from*gram.Stride:], block.Data)
		spend(rows.Rows * f.Flops())
	}
	peak := max(kernel.Peak(gram.Data), kernel.Tiny)
	kernel.Scale(gram.Data, 1/peak, gram.Data)
	values, vectors := linalg.LeadingEigen(gram.Float64(), m, 1, spend)
	// Negative eigenvalues have no features, and positive ones of their size would magnify new rows.
	floor, rank := max(leastEigenvalue*values[0], -values[m-1]), 0
	for rank < min(m, most) && values[rank] > floor {
		rank++
	}
	basis := kernel.NewMatrix(max(rank, least), m)
	for i, value := range values[:rank] {
		if value *= float64(peak); f.Flipped {
			value = float64(m)
		}
		kernel.Scale(basis.Row(i), float32(1/math.Sqrt(value)), vectors.Row(i))
	}
	return new(kernel.Matrix).Transpose(basis)
}

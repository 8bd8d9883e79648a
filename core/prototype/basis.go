package prototype

import (
	"slices"

	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/simd"
)

// Basis is the coordinates in which a fit runs. A relevance matrix can absorb any linear change of
// coordinates, so it is learned on partly whitened principal components. Descent is then quick along
// directions of little variance too, and wide data becomes narrow.
type Basis struct {
	// A row x has the coordinates Forward·x, and coordinates c stand for the row c·Inverse.
	Forward, Inverse *simd.Matrix
	// Scales holds the lengths of the rows of Forward, which are orthogonal.
	Scales []float32

	scaled simd.Matrix
}

// BasisOf returns the basis whose forward matrix has orthogonal rows of the given lengths.
func BasisOf(forward *simd.Matrix, scales []float32) *Basis {
	b := &Basis{Forward: forward, Inverse: forward.Clone(), Scales: scales}
	reciprocals := slices.Clone(scales)
	for i, scale := range scales {
		if scale > 0 {
			reciprocals[i] = 1 / (scale * scale)
		}
	}
	simd.ScaleRows(b.Inverse, reciprocals)
	return b
}

// Whitened returns the basis of orthonormal axes, which it overwrites, given some rows' coordinates y along them.
// A degree of 1 would give all coordinates the same variance, and make noise as strong as the signal.
// Axes at the end that get no weight are dropped, down to the least number.
func Whitened(axes, y *simd.Matrix, degree float64, least int, addWork func(flops int)) *Basis {
	scales := whitening(y, degree, addWork)
	for axes.Rows > least && scales[axes.Rows-1] == 0 {
		axes = axes.Slice(0, axes.Rows-1)
	}
	simd.ScaleRows(axes, scales)
	return BasisOf(axes, scales[:simd.Pad(axes.Rows)])
}

// whitening returns std^(−degree) for each column of y. It gives 0 to a column that holds only rounding error. It does the same for a
// weak column when the rows are too few to tell it from noise, because a fit would overfit to it.
func whitening(y *simd.Matrix, degree float64, addWork func(flops int)) []float32 {
	const roundingError, weak, rowsPerWeakColumn = 1e-11, 1e-6, 10
	scales := linalg.ColumnSquares(y, addWork)
	largest := float64(simd.MaxAbs(scales))
	if largest == 0 {
		scales[0] = 1
		return scales
	}
	for j, squares := range scales {
		ratio := float64(squares) / largest
		scales[j] = 0
		if ratio > weak || ratio > roundingError && j*rowsPerWeakColumn < y.Rows {
			scales[j] = float32(simd.Pow64(ratio, -degree/2))
		}
	}
	return scales
}

// MapNorm returns the Frobenius norm that a map on the basis has on the data's own columns.
func (b *Basis) MapNorm(weights *simd.Matrix) float64 {
	b.scaled.Resize(weights.Rows, weights.Cols)
	for i := range weights.Rows {
		simd.MulElem(b.scaled.Row(i), weights.Row(i), b.Scales)
	}
	return simd.Length(b.scaled.Data)
}

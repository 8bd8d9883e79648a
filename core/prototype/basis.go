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
	return scaledBasis(axes, whitening(linalg.ColumnSquares(y, addWork), y.Rows, degree), least)
}

// Principal is Whitened for the principal axes of some rows, given their coordinates y along the orthonormal rows
// of span. A nil span stands for the rows' own columns.
func Principal(y, span *simd.Matrix, degree float64, least int, addWork func(flops int)) *Basis {
	variances, axes := principalAxes(y, addWork)
	if span != nil {
		axes = simd.Mul(new(simd.Matrix), axes, span)
		addWork(2 * axes.Rows * len(span.Data))
	}
	linalg.Orient(axes)
	return scaledBasis(axes, whitening(variances, y.Rows, degree), least)
}

func scaledBasis(axes *simd.Matrix, scales []float32, least int) *Basis {
	for axes.Rows > least && scales[axes.Rows-1] == 0 {
		axes = axes.Slice(0, axes.Rows-1)
	}
	simd.ScaleRows(axes, scales)
	return BasisOf(axes, scales[:simd.Pad(axes.Rows)])
}

// principalAxes returns the mean squares of the rows of y along their principal axes, and those axes.
func principalAxes(y *simd.Matrix, addWork func(flops int)) (variances []float32, axes *simd.Matrix) {
	// An eigenvalue below this share of the first is largely rounding error, so its axis is measured on some rows.
	const faint, faintRows = 1e-5, 256
	values, axes := linalg.LeadingEigen(linalg.Covariance(y, addWork), y.Cols, 1, addWork)
	variances = simd.NewVector(y.Cols)
	strong := 0
	for ; strong < y.Cols && values[strong] > faint*values[0]; strong++ {
		variances[strong] = float32(values[strong])
	}
	if strong < y.Cols {
		sample := y.Slice(0, min(y.Rows, faintRows))
		along := simd.MulT(new(simd.Matrix), axes.Slice(strong, axes.Rows), sample)
		simd.RowSquares(variances[strong:], along)
		for j := strong; j < y.Cols; j++ {
			variances[j] /= float32(sample.Rows)
		}
		addWork(2 * along.Rows * len(sample.Data))
	}
	return variances, axes
}

// whitening replaces each of the variances in so many rows by std^(−degree). It gives 0 to a column that holds only rounding
// error. It does the same for a weak column when the rows are too few to tell it from noise, because a fit would overfit to it.
func whitening(scales []float32, rows int, degree float64) []float32 {
	const roundingError, weak, rowsPerWeakColumn = 1e-11, 1e-6, 10
	largest := float64(simd.MaxAbs(scales))
	if largest == 0 {
		scales[0] = 1
		return scales
	}
	for j, variance := range scales {
		ratio := float64(variance) / largest
		scales[j] = 0
		if ratio > weak || ratio > roundingError && j*rowsPerWeakColumn < rows {
			scales[j] = float32(simd.Pow64(ratio, -degree/2))
		}
	}
	return scales
}

// MapNorm returns the Frobenius norm that a map on the basis has on the data's own columns.
func (b *Basis) MapNorm(weights *simd.Matrix) float64 {
	simd.MulColumns(&b.scaled, weights, b.Scales)
	return simd.Length(b.scaled.Data)
}

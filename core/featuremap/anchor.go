package featuremap

import (
	"github.com/hebb-ml/hebb/core/ica"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/simd"
)

// whitens reports a kernel in feature space that compares white rows. On correlated ones its leading
// components are harmonics of the first principal axis. A metric has already said how to compare rows.
func whitens(kind string, o *option.Set) bool {
	return kind == option.ICA && !inDataSpace(o) && o.Metric == nil
}

// leadingAxes is how many principal axes hold the sources.
func leadingAxes(s learn.Setup) int { return min(int(s.Options.Components), s.Input.Cols) }

// whiteAxes returns the map from a centred row to its leading principal coordinates, at unit mean
// square over the landmarks. Zeros make them up to width.
func whiteAxes(landmarks *simd.Matrix, width int, o *option.Set, run *learn.Run) *simd.Matrix {
	axes := simd.NewMatrix(width, landmarks.Cols)
	copy(axes.Data, ica.Whiten(landmarks.Clone(), width, o, run).Forward.Data)
	side := linalg.Random(learn.Random(o, learn.AnchorStream), 1, axes.Cols).Data
	for i := range width { // rounding must not decide an axis's sign
		if axis := axes.Row(i); simd.Dot(axis, side) < 0 {
			simd.Scale(axis, -1, axis)
		}
	}
	return axes
}

// anchor narrows the span to the k directions that best predict the landmarks' white coordinates, or
// past their number the leading ones. Any function of a source is as independent as the source, so
// given more directions ica would prefer the spiky ones that a few rows at the edge of the data excite.
func (s *span) anchor(white *simd.Matrix, k int) {
	// Least squares: the landmarks' features are U·Λ^½, so the weights for a target y are (U·Λ^−½)ᵀ·y.
	fits := simd.Mul(new(simd.Matrix), new(simd.Matrix).Transpose(white), &s.basis)
	directions := simd.NewMatrix(k, s.basis.Cols)
	copy(directions.Data, fits.Data)
	for i := range k {
		simd.MulElem(directions.Row(i), directions.Row(i), s.polarity)
		if simd.MaxAbs(directions.Row(i)) == 0 {
			directions.Set(i, i, 1)
		}
	}
	directions = linalg.Orthonormalize(directions)
	centre := simd.AsRow(s.centre, s.basis.Cols)
	s.centre = simd.MulT(new(simd.Matrix), &centre, directions).Data
	s.basis = *simd.MulT(new(simd.Matrix), &s.basis, directions)
}

package regressor

import (
	"math"

	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/prototype"
	"github.com/hebb-ml/hebb/core/simd"
)

// Rows of more than wideCols columns are reduced to basisWidth directions.
const wideCols, basisWidth = 256, 128

// newBasis returns the half-whitened principal components of the examples, scaled so that a row's mean square is 1.
func newBasis(d examples, options *option.Set, run *learn.Run) *prototype.Basis {
	const sampleRows = 2048
	d = d.first(sampleRows)
	var span *simd.Matrix
	x := d.x
	if x.Cols > wideCols {
		span = leadingSpan(d, options, run)
		x = simd.MulT(new(simd.Matrix), x, span)
	}
	_, axes := linalg.LeadingEigen(linalg.Covariance(x, run.AddWork), x.Cols, min(x.Cols, x.Rows), run.AddWork)
	if span != nil {
		axes = simd.Mul(new(simd.Matrix), axes, span)
	}
	basis := prototype.HalfWhitened(axes, simd.MulT(new(simd.Matrix), d.x, axes), 1, run.AddWork)
	size := simd.Length(simd.MulT(new(simd.Matrix), d.x, basis.Forward).Data)
	if size <= simd.Tiny {
		return basis
	}
	factor := float32(math.Sqrt(float64(d.x.Rows)) / size)
	simd.Scale(basis.Forward.Data, factor, basis.Forward.Data)
	simd.Scale(basis.Scales, factor, basis.Scales)
	return prototype.BasisOf(basis.Forward, basis.Scales)
}

// leadingSpan returns orthonormal rows that span the leading principal components of wide examples, and the first
// directions of partial least squares, since the target may follow directions of little variance.
func leadingSpan(d examples, options *option.Set, run *learn.Run) *simd.Matrix {
	const passes, targetAxes = 2, 8
	var responses simd.Matrix
	multiply := func(dst, w *simd.Matrix) {
		clear(dst.Data)
		for from := 0; from < d.x.Rows; from += blockRows {
			block := d.x.Slice(from, min(from+blockRows, d.x.Rows))
			simd.AddTMul(dst, simd.MulT(&responses, block, w), block)
			run.AddWork(4 * block.Rows * len(dst.Data))
		}
	}
	span := linalg.Random(learn.Random(options, learn.BasisStream), basisWidth, d.x.Cols)
	new(linalg.Subspace).Iterate(span.Slice(targetAxes, basisWidth), passes, multiply, run.AddWork)
	clear(span.Row(0))
	for i := range d.x.Rows {
		simd.AddScaled(span.Row(0), d.y[i], d.x.Row(i))
	}
	for k := 1; k < targetAxes; k++ {
		linalg.Orthonormalize(span.Slice(0, k))
		multiply(span.Slice(k, k+1), span.Slice(k-1, k))
	}
	new(linalg.Basis).Orthonormalize(span, span, run.AddWork)
	return span
}

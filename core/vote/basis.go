package vote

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

// newBasis returns the partly whitened principal components of the examples, scaled so that a row's mean square is 1.
func newBasis(d Examples, options *option.Set, run *learn.Run) *prototype.Basis {
	const sampleRows, whitening = 2048, 0.25
	d = d.First(sampleRows)
	var span *simd.Matrix
	x := d.X
	if x.Cols > wideCols {
		span = leadingSpan(d, options, run)
		x = simd.MulT(new(simd.Matrix), x, span)
	}
	basis := prototype.Principal(x, span, whitening, 1, run.AddWork)
	size := simd.Length(simd.MulT(new(simd.Matrix), d.X, basis.Forward).Data)
	if size <= simd.Tiny {
		return basis
	}
	factor := float32(math.Sqrt(float64(d.X.Rows)) / size)
	simd.Scale(basis.Forward.Data, factor, basis.Forward.Data)
	simd.Scale(basis.Scales, factor, basis.Scales)
	return prototype.BasisOf(basis.Forward, basis.Scales)
}

// leadingSpan returns orthonormal rows that span the leading principal components of wide examples, and the first
// directions of partial least squares, since the target may follow directions of little variance.
func leadingSpan(d Examples, options *option.Set, run *learn.Run) *simd.Matrix {
	const passes, targetAxes = 2, 16
	var responses simd.Matrix
	multiply := func(dst, w *simd.Matrix) {
		clear(dst.Data)
		for from := 0; from < d.X.Rows; from += blockRows {
			block := d.X.Slice(from, min(from+blockRows, d.X.Rows))
			simd.AddTMul(dst, simd.MulT(&responses, block, w), block)
			run.AddWork(4 * block.Rows * len(dst.Data))
		}
	}
	span := linalg.Random(learn.Random(options, learn.BasisStream), basisWidth, d.X.Cols)
	new(linalg.Subspace).Iterate(span.Slice(targetAxes, basisWidth), passes, multiply, run.AddWork)
	// Each output starts one direction, and any that are left over continue from those.
	starts := min(d.Y.Cols, targetAxes)
	copy(span.Data, simd.TMul(&responses, d.Y.Slice(0, d.X.Rows), d.X).Slice(0, starts).Data)
	for k := starts; k < targetAxes; k++ {
		linalg.Orthonormalize(span.Slice(0, k))
		multiply(span.Slice(k, k+1), span.Slice(k-starts, k-starts+1))
	}
	new(linalg.Basis).Orthonormalize(span, span, run.AddWork)
	return span
}

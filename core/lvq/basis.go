package lvq

import (
	"math/rand/v2"
	"slices"

	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/relevance"
	"github.com/hebb-ml/hebb/core/simd"
)

const (
	// basisWidth is the number of directions of wide data on which a matrix is learned.
	basisWidth = 64
	// wideCols is the width beyond which data is reduced to those directions.
	wideCols = 128
	// basisRows is the size of the sample that the directions come from.
	basisRows = 2048
)

// basis is the coordinates in which a fit runs. A relevance matrix can absorb any linear change of
// coordinates, so it is learned on half-whitened principal components. Descent is then quick along
// directions of little variance too, and wide data becomes narrow.
type basis struct {
	// A row x has the coordinates forward·x, and coordinates c stand for the row c·inverse.
	forward, inverse *simd.Matrix
	// scales holds the lengths of the rows of forward, which are orthogonal.
	scales []float32

	scaled simd.Matrix
}

// newBasis finds at least rank directions for the rows of d.
func newBasis(d *examples, rank int, options *option.Set) *basis {
	cols := d.X.Cols
	sample := d.order[:min(len(d.order), basisRows)]
	means := d.means()
	axes := relevance.Identity(min(cols, max(basisWidth, rank)), cols)
	if cols > basisWidth {
		axes = leadingAxes(d, sample, means, rank, learn.Random(options, learn.BasisStream))
	}
	// The iteration has put the axes roughly in order. An eigenproblem finishes the first of them.
	leading := axes.Slice(0, min(axes.Rows, basisWidth))
	_, rotation := linalg.Eigen(linalg.Covariance(d.deviations(sample, leading, means), d.run.AddWork), leading.Rows)
	d.run.AddWork(linalg.EigenFlops(leading.Rows))
	copy(leading.Data, simd.Mul(new(simd.Matrix), rotation, leading).Data)
	linalg.Orient(axes)

	scales := halfWhitening(d.deviations(sample, axes, means), d.run)
	for axes.Rows > rank && scales[axes.Rows-1] == 0 {
		axes = axes.Slice(0, axes.Rows-1)
	}
	simd.ScaleRows(axes, scales)
	return basisOf(axes, scales[:simd.Pad(axes.Rows)])
}

// basisOf returns the basis whose forward matrix has orthogonal rows of the given lengths.
func basisOf(forward *simd.Matrix, scales []float32) *basis {
	b := &basis{forward: forward, inverse: forward.Clone(), scales: scales}
	reciprocals := slices.Clone(scales)
	for i, scale := range scales {
		if scale > 0 {
			reciprocals[i] = 1 / (scale * scale)
		}
	}
	simd.ScaleRows(b.inverse, reciprocals)
	return b
}

// leadingAxes spans the principal components, by subspace iteration, and the class means, which
// may differ along directions of little variance.
func leadingAxes(d *examples, sample []int32, means *simd.Matrix, rank int, random *rand.Rand) *simd.Matrix {
	const passes = 2
	width := d.X.Cols
	meanAxes := 0
	if d.X.Cols > wideCols {
		width = max(basisWidth, rank)
		meanAxes = min(len(d.members), basisWidth/2)
	}
	axes := linalg.Random(random, width, d.X.Cols)
	principal := axes.Slice(0, width-meanAxes)
	var responses simd.Matrix
	multiply := func(dst, w *simd.Matrix) {
		clear(dst.Data)
		for rows := range slices.Chunk(sample, blockRows) {
			block := d.Gather(rows)
			simd.MulT(&responses, block, w)
			simd.AddTMul(dst, &responses, block)
			d.run.AddWork(4 * len(rows) * len(dst.Data))
		}
	}
	new(linalg.Subspace).Iterate(principal, passes, multiply, d.run.AddWork)
	if meanAxes > 0 {
		copy(axes.Data[len(principal.Data):], means.Data)
		new(linalg.Basis).Orthonormalize(axes, axes, d.run.AddWork)
	}
	return axes
}

// halfWhitening returns variance^(−¼) for each column of y, since full whitening would make noise as
// strong as the signal. It gives 0 to a column that holds only rounding error. It does the same for a
// weak column when the rows are too few to tell it from noise, because a fit would overfit to it.
func halfWhitening(y *simd.Matrix, run *learn.Run) []float32 {
	const roundingError, weak, rowsPerWeakColumn = 1e-11, 1e-6, 10
	scales := columnSquares(y, run)
	largest := float64(simd.MaxAbs(scales))
	if largest == 0 {
		scales[0] = 1
		return scales
	}
	for j, squares := range scales {
		ratio := float64(squares) / largest
		scales[j] = 0
		if ratio > weak || ratio > roundingError && j*rowsPerWeakColumn < y.Rows {
			scales[j] = float32(simd.Pow64(ratio, -0.25))
		}
	}
	return scales
}

// mapNorm returns the Frobenius norm that a map on the basis has on the data's own columns.
func (b *basis) mapNorm(weights *simd.Matrix) float64 {
	b.scaled.Resize(weights.Rows, weights.Cols)
	for i := range weights.Rows {
		simd.MulElem(b.scaled.Row(i), weights.Row(i), b.scales)
	}
	return simd.Length(b.scaled.Data)
}

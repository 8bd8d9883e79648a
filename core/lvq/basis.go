package lvq

import (
	"math/rand/v2"
	"slices"

	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/prototype"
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
	// whitening is the degree to which the directions are whitened.
	whitening = 0.5
)

// newBasis finds at least rank directions for the rows of d.
func newBasis(d *examples, rank int, options *option.Set) *prototype.Basis {
	cols := d.X.Cols
	sample := d.order[:min(len(d.order), basisRows)]
	means := d.means()
	if d.hasManyRows() {
		// The faintest directions matter little here, so a quicker eigenproblem in float32 will do.
		var span *simd.Matrix
		if cols > wideCols {
			span = leadingAxes(d, sample, means, rank, learn.Random(options, learn.BasisStream))
		}
		return prototype.Principal(d.deviations(sample, span, means), span, whitening, rank, d.run.AddWork)
	}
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
	return prototype.Whitened(axes, d.deviations(sample, axes, means), whitening, rank, d.run.AddWork)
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

package lvq

import (
	"slices"

	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/simd"
)

const (
	// basisWidth is how many directions of wide data a matrix is learned on.
	basisWidth = 64
	// wideCols is the width beyond which data is reduced to those.
	wideCols = 128
	// basisRows is the size of the sample that the directions come from.
	basisRows = 2048
)

// basis is the coordinates in which a fit runs. A relevance matrix can absorb any linear change of
// them, so it is learned on principal components, half whitened: descent is then quick along faint
// directions too, and wide data becomes narrow.
type basis struct {
	// A row x has the coordinates into·x, and coordinates c stand for the row c·back.
	into, back *simd.Matrix
}

// newBasis finds at least rank directions for the rows of d.
func newBasis(d *examples, rank int, run *learn.Run) *basis {
	cols, sample := d.x.Cols, d.order[:min(len(d.order), basisRows)]
	means := d.means()
	axes := identity(min(cols, max(basisWidth, rank)), cols)
	if cols > basisWidth {
		axes = leadingAxes(d, sample, means, rank, run)
	}
	// The iteration has put the axes roughly in order. An eigenproblem finishes the first of them.
	lead := axes.Slice(0, min(axes.Rows, basisWidth))
	_, turn := linalg.Eigen(linalg.Covariance(d.deviations(sample, lead, means), run.AddWork), lead.Rows)
	run.AddWork(linalg.EigenFlops(lead.Rows))
	copy(lead.Data, simd.Mul(new(simd.Matrix), turn, lead).Data)
	linalg.Orient(axes)

	gains := whitening(d.deviations(sample, axes, means), run)
	for axes.Rows > rank && gains[axes.Rows-1] == 0 {
		axes = axes.Slice(0, axes.Rows-1)
	}
	b := &basis{into: axes, back: axes.Clone()}
	simd.ScaleRows(b.into, gains)
	for i, gain := range gains {
		if gain > 0 {
			gains[i] = 1 / gain
		}
	}
	simd.ScaleRows(b.back, gains)
	return b
}

// leadingAxes spans the principal components, by orthogonal iteration, and the class means, which
// may differ along directions of little variance.
func leadingAxes(d *examples, sample []int32, centres *simd.Matrix, rank int, run *learn.Run) *simd.Matrix {
	const passes = 2
	cols, width, means := d.x.Cols, d.x.Cols, 0
	if cols > wideCols {
		width, means = max(basisWidth, rank), min(len(d.members), basisWidth/2)
	}
	axes := linalg.Random(learn.Random(d.options, basisStream), width, cols)
	principal, next := axes.Slice(0, width-means), simd.NewMatrix(width-means, cols)
	var responses simd.Matrix
	for range passes {
		clear(next.Data)
		for rows := range slices.Chunk(sample, blockRows) {
			simd.MulT(&responses, d.gather(rows), principal)
			simd.AddTMul(next, &responses, &d.block)
			run.AddWork(4 * len(rows) * len(next.Data))
		}
		copy(principal.Data, next.Data)
		new(linalg.Basis).Orthonormalize(principal, principal, run.AddWork)
	}
	if means > 0 {
		copy(axes.Data[len(principal.Data):], centres.Data)
		new(linalg.Basis).Orthonormalize(axes, axes, run.AddWork)
	}
	return axes
}

// whitening returns variance^(−¼) for each column of y; full whitening would make noise as loud as
// the signal. It gives 0 for rounding error, and for faint columns that the rows are too few to
// tell from noise, which a fit would use to learn the rows by heart.
func whitening(y *simd.Matrix, run *learn.Run) []float32 {
	const roundingError, faint, rowsForFaint = 1e-11, 1e-6, 10
	gains := columnSquares(y, run)
	top := float64(simd.MaxAbs(gains))
	if top == 0 {
		gains[0] = 1
		return gains
	}
	for j, squares := range gains {
		share := float64(squares) / top
		if gains[j] = 0; share > faint || share > roundingError && j*rowsForFaint < y.Rows {
			gains[j] = float32(simd.Pow64(share, -0.25))
		}
	}
	return gains
}

// enter returns the coordinates of the rows of x, in the memory of x.
func (b *basis) enter(x *simd.Matrix, run *learn.Run) *simd.Matrix {
	return linalg.MapInPlace(x, b.into, run.AddWork)
}

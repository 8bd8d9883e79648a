package lvq

import (
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/simd"
)

// aligner runs orthogonal iteration. It keeps its scratch memory between calls.
type aligner struct {
	responses simd.Matrix
	basis     linalg.Basis
}

// align turns orthonormal axes one step toward the principal directions of the rows of points.
// Axes that the points do not determine stay as near as they can to where they were.
func (a *aligner) align(axes, points *simd.Matrix, addWork func(int)) {
	const inertia = 1e-4
	peak := simd.MaxAbs(points.Data)
	if peak <= simd.Tiny {
		return
	}
	simd.Scale(points.Data, 1/peak, points.Data)
	simd.MulT(&a.responses, axes, points)
	simd.Scale(axes.Data, inertia*simd.Dot(points.Data, points.Data), axes.Data)
	simd.AddMul(axes, &a.responses, points)
	addWork(4 * len(axes.Data) * points.Rows)
	a.basis.Orthonormalize(axes, axes, addWork)
}

// anyAxes returns a start for align. Too few to span the space are drawn at random, since the first
// coordinates may be blind to the points, as the corner of an image is.
func (l *learner) anyAxes(rows, cols int) *simd.Matrix {
	if rows == cols {
		return identity(rows, cols)
	}
	return linalg.Orthonormalize(linalg.Random(learn.Random(l.options, basisStream), rows, cols))
}

// view holds the directions of Project, which are orthonormal in the mapped space.
type view struct {
	axes, points, totals simd.Matrix
	aligner
}

// directions is the width of a projection.
func (l *learner) directions() int {
	rows, cols := mappedShape(l.options, l.input.Cols)
	if isDense(l.options) {
		return rows * cols
	}
	return min(rows*cols, usualRank)
}

// turnView moves the axes toward the directions in which the mapped prototypes differ most.
func (l *learner) turnView(turns int, addWork func(int)) {
	points := l.contrasts(&l.mapped)
	for range turns {
		l.view.align(&l.view.axes, points, addWork)
	}
}

// contrasts returns the centres of the classes about their mean, and with far less weight the
// prototypes w about those centres. Their principal directions are the discriminative ones.
func (l *learner) contrasts(w *simd.Matrix) *simd.Matrix {
	const withinClass = 0.05
	classes := l.Classes()
	points, totals := l.view.points.Resize(classes+w.Rows+1, w.Cols), l.view.totals.Resize(1, classes).Data
	clear(points.Data)
	clear(totals)
	for p, class := range l.classes {
		totals[class] += l.wins[p] + 1
	}
	for p, class := range l.classes {
		simd.AddScaled(points.Row(int(class)), (l.wins[p]+1)/totals[class], w.Row(p))
	}
	for p, class := range l.classes {
		simd.Axpby(points.Row(classes+p), withinClass, w.Row(p), -withinClass, points.Row(int(class)))
	}
	// The centre of a few rows is mostly noise, so it counts for less.
	mean, trust := points.Row(points.Rows-1), totals
	for class, rows := range totals[:classes] {
		trust[class] = rows / (rows + rowsEach)
		simd.AddScaled(mean, trust[class], points.Row(class))
	}
	simd.Scale(mean, 1/simd.Sum(trust), mean)
	for class, weight := range trust[:classes] {
		simd.Axpby(points.Row(class), weight, points.Row(class), -weight, mean)
	}
	return points.Resize(points.Rows-1, points.Cols)
}

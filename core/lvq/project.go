package lvq

import (
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/relevance"
	"github.com/hebb-ml/hebb/core/simd"
)

// projectionSteps is how many steps it takes the axes to settle from a fresh start.
const projectionSteps = 16

// projector holds the axes of Project, which are orthonormal in the mapped space.
type projector struct {
	axes simd.Matrix

	points, totals, responses simd.Matrix
	subspace                  linalg.Subspace
}

// Project gives the mapped rows, rotated so that the first columns separate the classes most.
func (l *learner) Project(z *simd.Matrix) learn.Answer {
	answer := l.answerBlocks(z, l.projector.axes.Rows, (*learner).fillProjection)
	answer.Degree = 1
	return answer
}

func (l *learner) fillProjection(first int) {
	l.Map.Apply(&l.y, &l.rows)
	simd.MulT(l.answer.Slice(first, first+l.y.Rows), &l.y, &l.projector.axes)
}

// resetProjection gives the axes a start that fits the present map.
func (l *learner) resetProjection() {
	l.projector.axes = *l.initialAxes(l.Map.Components(), l.Mapped.Cols)
}

// updateProjection moves the axes toward the directions in which the mapped prototypes differ most.
func (l *learner) updateProjection(steps int, addWork func(int)) {
	points := l.contrasts(&l.Mapped)
	for range steps {
		l.projector.align(&l.projector.axes, points, addWork)
	}
}

// initialAxes returns a start for align. Axes that are too few to span the space are drawn at random,
// since the first coordinates may say nothing about the points, like the corner of an image.
func (l *learner) initialAxes(rows, cols int) *simd.Matrix {
	if rows == cols {
		return relevance.Identity(rows, cols)
	}
	return linalg.Orthonormalize(linalg.Random(learn.Random(l.options, learn.BasisStream), rows, cols))
}

// align takes one step of subspace iteration toward the principal directions of the rows of points,
// which it rescales. A small shift of the eigenvalues keeps in place the axes that the points do not determine.
func (p *projector) align(axes, points *simd.Matrix, addWork func(int)) {
	const shift = 1e-4
	largest := simd.MaxAbs(points.Data)
	if largest <= simd.Tiny {
		return
	}
	simd.Scale(points.Data, 1/largest, points.Data)
	multiply := func(dst, w *simd.Matrix) {
		simd.MulT(&p.responses, w, points)
		simd.Scale(dst.Data, shift*simd.Dot(points.Data, points.Data), w.Data)
		simd.AddMul(dst, &p.responses, points)
		addWork(4 * len(w.Data) * points.Rows)
	}
	p.subspace.Iterate(axes, 1, multiply, addWork)
}

// contrasts returns the centres of the classes about their mean, and with far less weight the
// prototypes w about those centres. Their principal directions are the discriminative ones.
func (l *learner) contrasts(w *simd.Matrix) *simd.Matrix {
	const withinClass = 0.05
	classes := l.Classes()
	points := l.projector.points.Resize(classes+w.Rows+1, w.Cols)
	totals := l.projector.totals.Resize(1, classes).Data
	clear(points.Data)
	clear(totals)
	for p, class := range l.Codebook.Classes {
		totals[class] += l.wins[p] + 1
	}
	for p, class := range l.Codebook.Classes {
		simd.AddScaled(points.Row(int(class)), (l.wins[p]+1)/totals[class], w.Row(p))
	}
	for p, class := range l.Codebook.Classes {
		simd.Axpby(points.Row(classes+p), withinClass, w.Row(p), -withinClass, points.Row(int(class)))
	}
	// The centre of a few rows is mostly noise, so it counts for less.
	mean := points.Row(points.Rows - 1)
	weights := totals // Each total is replaced by the weight of its class.
	for class, rows := range totals[:classes] {
		weights[class] = rows / (rows + rowsPerPrototype)
		simd.AddScaled(mean, weights[class], points.Row(class))
	}
	simd.Scale(mean, 1/simd.Sum(weights), mean)
	for class, weight := range weights[:classes] {
		simd.Axpby(points.Row(class), weight, points.Row(class), -weight, mean)
	}
	return points.Resize(points.Rows-1, points.Cols)
}

package lvq

import (
	"slices"

	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/relevance"
	"github.com/hebb-ml/hebb/core/simd"
	"github.com/hebb-ml/hebb/core/summary"
)

// exemplars is some labelled rows.
type exemplars struct {
	x       *simd.Matrix
	labels  []int32
	classes int
	// apart marks the rows that are far from the rest of their class. Each is a form of its own.
	apart   []bool
	addWork func(flops int)
}

// markApart finds the rows that are much farther from their nearest classmate than is usual.
func (e *exemplars) markApart(scratch *summary.Scratch, groups []*summary.Summary) {
	const leastRows, ratio = 3, 5
	var gaps, known []float32
	for _, s := range groups {
		for i := range s.Means.Rows {
			gap := float32(0)
			if s.Means.Rows >= leastRows {
				gap = s.Gap(i, scratch)
				known = append(known, gap)
			}
			gaps = append(gaps, gap)
		}
	}
	slices.Sort(known)
	for _, gap := range gaps {
		e.apart = append(e.apart, gap > 0 && gap > ratio*known[len(known)/2])
	}
}

// span returns orthonormal axes that span the rows. They are the columns themselves, unless those outnumber both
// the rows and the rank of the map.
func (e *exemplars) span(rank int) *simd.Matrix {
	if e.x.Cols <= max(rank, e.x.Rows) {
		return relevance.Identity(e.x.Cols, e.x.Cols)
	}
	axes := &new(linalg.Basis).Reset(e.x.Rows+1, e.x.Cols).AddRows(e.x).W
	if axes.Rows == 0 {
		return relevance.Identity(1, e.x.Cols)
	}
	return axes
}

// pick returns the listed rows.
func (e *exemplars) pick(rows []int32) *exemplars {
	picked := &exemplars{x: new(simd.Matrix).Gather(e.x, rows), classes: e.classes, addWork: e.addWork}
	for _, row := range rows {
		picked.labels = append(picked.labels, e.labels[row])
		picked.apart = append(picked.apart, e.apart[row])
	}
	return picked
}

// centres returns, for each row, the mean of its class, or the row itself if it is apart.
func (e *exemplars) centres() *simd.Matrix {
	sums := simd.NewMatrix(e.classes, e.x.Cols)
	counts := make([]float32, e.classes)
	for i, class := range e.labels {
		if !e.apart[i] {
			simd.AddScaled(sums.Row(int(class)), 1, e.x.Row(i))
			counts[class]++
		}
	}
	centres := e.x.Clone()
	for i, class := range e.labels {
		if !e.apart[i] {
			simd.Scale(centres.Row(i), 1/counts[class], sums.Row(int(class)))
		}
	}
	return centres
}

// prototypes returns the rows, drawn toward their centres. Those that then coincide are given once.
func (e *exemplars) prototypes(shrink float32) (w *simd.Matrix, classes []int32) {
	w = e.centres()
	simd.Axpby(w.Data, shrink, w.Data, 1-shrink, e.x.Data)
	hasMean := make([]bool, e.classes)
	for i, class := range e.labels {
		if shrink == 1 && !e.apart[i] {
			if hasMean[class] {
				continue
			}
			hasMean[class] = true
		}
		copy(w.Row(len(classes)), w.Row(i))
		classes = append(classes, class)
	}
	return w.Slice(0, len(classes)), classes
}

// scatter returns the lower triangle of the covariance within the classes, in units of its mean nonzero eigenvalue.
func (e *exemplars) scatter() []float64 {
	deviations := e.centres()
	simd.AddScaled(deviations.Data, -1, e.x.Data)
	scatter := linalg.Covariance(deviations, e.addWork)
	n := e.x.Cols
	trace := 0.0
	for i := range n {
		trace += scatter[i*n+i]
	}
	if trace > simd.Tiny {
		factor := float64(max(1, min(n, e.x.Rows-e.classes))) / trace
		for i := range scatter {
			scatter[i] *= factor
		}
	}
	return scatter
}

// whitening returns a matrix Ω for which ΩᵀΩ is the inverse of the scatter plus a ridge.
func (e *exemplars) whitening(scatter []float64, ridge float32) *simd.Matrix {
	n := e.x.Cols
	raised := slices.Clone(scatter)
	for i := range n {
		raised[i*n+i] += float64(ridge)
	}
	root, _ := linalg.Cholesky(raised, n, 1e-6, e.addWork)
	columns := relevance.Identity(n, n)
	for j := range n {
		root.Forward(columns.Row(j))
		e.addWork(n * (2*n + 400))
	}
	return new(simd.Matrix).Transpose(columns)
}

// reduced cuts a whitening down to the learner's rank, keeping the directions in which the whitened rows differ most.
func (e *exemplars) reduced(whitening *simd.Matrix, l *learner) *simd.Matrix {
	const passes = 3
	if l.rank < l.input.Cols {
		points := simd.MulT(new(simd.Matrix), e.x, whitening)
		axes := linalg.Random(learn.Random(l.options, learn.BasisStream), min(l.rank, points.Rows, points.Cols), points.Cols)
		for range passes {
			l.projector.align(axes, points, e.addWork)
		}
		whitening = simd.Mul(new(simd.Matrix), axes, whitening)
	}
	simd.Normalize(whitening.Data)
	return whitening
}

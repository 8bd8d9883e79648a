package vq

import (
	"cmp"
	"math"
	"slices"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/simd"
	"github.com/hebb-ml/hebb/core/summary"
)

// Train first fits parts of the rows and scores the others, for the threshold. It then fits them all.
func (l *learner) Train(x *simd.Matrix, _ learn.Targets, run *learn.Run) (learn.Status, error) {
	const folds, enoughScores, mostScores = 5, 500, 4096
	initial, err := l.standardize(l.options.Initial)
	if err != nil {
		return "", err
	}
	d := examples{x: x, order: learn.Order(learn.Random(l.options, learn.OrderStream), x.Rows)}
	k := l.wanted(int64(x.Rows))
	held := min((x.Rows+folds-1)/folds, mostScores)
	rounds := min(x.Rows/held, (enoughScores+held-1)/held)
	var p *partition
	for round := 0; round < rounds && held < x.Rows; round++ {
		d.order = slices.Concat(d.order[held:], d.order[:held])
		p, _ = l.fit(d, x.Rows-held, k, initial, run)
		l.scoreUnseen(d.part(x.Rows-held, x.Rows), p.published(), run)
		run.Done = float64(round+1) / float64(rounds+1)
	}

	converged := false
	if p != nil && l.options.Rule == auto {
		p.sweep(x.Rows-held, x.Rows, true)
		p.recentre()
		converged = l.finish(p)
	} else {
		p, converged = l.fit(d, x.Rows, k, initial, run)
	}
	if !simd.Finite(simd.MaxAbs(p.w.Data)) {
		return "", fault.New(fault.Diverged, "the distances are too large for float32: lower option p, or raise option spacing")
	}
	l.summarize(p)
	l.adopt(p)
	l.arena = arena{}
	l.started = true
	run.Cost = p.cost
	run.Done = 1
	if !converged {
		return learn.Budget, nil
	}
	return learn.Converged, nil
}

// standardize converts the rows of option initial. It returns nil if there are none.
func (l *learner) standardize(initial [][]float64) (*simd.Matrix, error) {
	if initial == nil {
		return nil, nil
	}
	return l.input.StandardizeRows("initial", initial)
}

// fit places k prototypes among so many of the examples by the model's rule, from start unless that is nil. It
// reports whether the rule came to its end.
func (l *learner) fit(d examples, rows, k int, start *simd.Matrix, run *learn.Run) (p *partition, converged bool) {
	const lloydSweeps = 300
	o := l.options
	random := l.random(learn.PrototypeStream)
	seen := d.part(0, rows)
	var w *simd.Matrix
	if start != nil {
		w = l.arena.clone(start)
	} else if o.Rule == auto && d.weights == nil { // a summary has joined its spare means already
		w = l.start(seen, k, random, run)
	} else {
		w = l.seed(seen, k, random, run)
		for i := 0; o.Rule == som && w.Rows < k; i++ { // a map fills its grid, however few the rows
			w.Append(slices.Clone(w.Row(i)))
		}
	}
	p = l.newPartition(d, w, run)
	switch {
	case o.Rule == auto:
		p.grow(2*startRowsEach*k, rows)
		if rows == len(d.order) {
			return p, l.finish(p)
		}
		converged = p.settle(rows, l.affordable(d, k)/2, true)
	case o.Rule == kMeans && o.Rate == 0:
		converged = p.settle(rows, cmp.Or(o.Epochs, lloydSweeps), false)
	default:
		l.anneal(seen, w, random, run)
		p.sweep(0, rows, false)
		return p, true
	}
	l.centre(p, rows)
	return p, converged
}

// finish ends a fit of rule auto on all the examples. Without option epochs, it stops where more sweeps gain little.
func (l *learner) finish(p *partition) (converged bool) {
	rows := len(p.order)
	converged = p.settle(rows, l.affordable(p.examples, p.w.Rows), true)
	l.centre(p, rows)
	return converged || l.options.Epochs == 0
}

// centre takes the prototypes from the means of their examples to their centres in the model's norm.
func (l *learner) centre(p *partition, rows int) {
	if !l.quadratic {
		l.descend(p.part(0, rows), p.w, p.run)
		p.sweep(0, rows, false)
	}
}

// scoreUnseen counts the scores of examples that the prototypes w have not learned.
func (l *learner) scoreUnseen(d examples, w *simd.Matrix, run *learn.Run) {
	for from := 0; from < len(d.order); from += blockRows {
		_, distances := l.measure(d.block(&l.block, from), w)
		for _, distance := range distances {
			l.unseen.Add(float64(l.root(distance)))
		}
		run.AddWork(len(distances) * ((w.Rows+4)*l.Flops(w.Cols) + 2000))
	}
}

// adopt makes the prototypes of a partition the model's.
func (l *learner) adopt(p *partition) {
	w := p.published()
	copy(l.w.Resize(w.Rows, w.Cols).Data, w.Data)
	l.counts = l.counts[:0]
	for _, count := range p.counts {
		l.counts = append(l.counts, max(count, 0))
	}
	l.news = 0
}

// published returns the prototypes, moved so that none gives away a row.
func (p *partition) published() *simd.Matrix {
	if p.weights != nil { // the means of a summary are no rows
		return p.w
	}
	weights := simd.Ones(p.w.Rows)[:p.w.Rows]
	return &summary.Of(int64(len(p.owners)), p.w.Clone(), weights, simd.NewMatrix(0, p.w.Cols), p.exposed(p.w), new(summary.Scratch)).Means
}

// exposed lists the rows of points, one for each prototype, that are as good as one of a few examples. A value that
// many examples share gives none of them away.
func (p *partition) exposed(points *simd.Matrix) (alone []int) {
	const many, near = 5, 1e-3
	found := make([]bool, points.Rows)
	difference := simd.NewVector(points.Cols)
	for i, owner := range p.owners {
		if p.sizes[owner] < many {
			point := points.Row(int(owner))
			simd.Axpby(difference, 1, point, -1, p.x.Row(int(p.order[i])))
			found[owner] = found[owner] || simd.Length(difference) <= near*simd.Length(point)
		}
	}
	for i, size := range p.sizes {
		if found[i] || size == 0 { // a prototype that never won is still the row that seeded it
			alone = append(alone, i)
		}
	}
	return alone
}

// summarize makes the summary of a fit: the mean of each cluster, and a sketch of the scatter around those.
func (l *learner) summarize(p *partition) {
	const rowsEach = 4
	rows, cols := len(p.order), p.x.Cols
	centres := p.sums.Clone()
	for i, count := range p.counts {
		simd.Scale(centres.Row(i), float32(1/max(count, 1)), centres.Row(i))
	}
	sketch := simd.NewMatrix(min(summary.SketchRows(l.capacity()), rows/rowsEach), cols)
	factor := float32(math.Sqrt(float64(rows) / float64(max(1, rowsEach*sketch.Rows))))
	for i := range rowsEach * sketch.Rows {
		simd.AddAxpby(sketch.Row(i/rowsEach), factor, p.x.Row(int(p.order[i])), -factor, centres.Row(int(p.owners[i])))
	}
	exposed := p.exposed(centres)
	means := simd.NewMatrix(0, cols)
	var weights []float32
	var alone []int
	for i, size := range p.sizes {
		if size == 0 {
			continue
		}
		if slices.Contains(exposed, i) {
			alone = append(alone, means.Rows)
		}
		means.Append(centres.Row(i))
		weights = append(weights, float32(size))
	}
	l.summaries.Groups = []*summary.Summary{summary.Of(int64(rows), means, weights, sketch, alone, &l.scratch)}
}

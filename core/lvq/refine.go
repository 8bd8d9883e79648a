package lvq

import (
	"cmp"

	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/prototype"
	"github.com/hebb-ml/hebb/core/relevance"
	"github.com/hebb-ml/hebb/core/simd"
)

// burstUpdates is the number of the optimiser's updates in one burst.
const burstUpdates = 16

// refiner improves the model on rows drawn from the summaries, in short bursts of the optimiser that Train uses.
// A burst starts from the learner's codebook and ends in it, so little else has to be saved.
type refiner struct {
	basis *prototype.Basis // nil, unless the map has free axes and a burst has needed one
	// news is the share of the summaries that is newer than the basis, and owed is the number of bursts that are due.
	news, owed float64

	draws     draws
	optimizer *prototype.Optimizer // on a copy of the codebook, in the basis
	vacancies []int                // for prototypes, in each class
	evener    relevance.Evener
}

func (r *refiner) serialize(a *archive.Archive, cols, freeAxes int) {
	a.Float64("lvq.news", &r.news)
	a.Float64("lvq.owed", &r.owed)
	a.Require(r.news >= 0 && r.owed >= 0, "the pace of learning")
	forward := simd.Matrix{Cols: cols, Stride: simd.Pad(cols)}
	var scales []float32
	if r.basis != nil {
		forward = *r.basis.Forward
		scales = r.basis.Scales
	}
	a.Matrix("lvq.basis", &forward, archive.Any, cols)
	a.Vector("lvq.basis_scales", &scales, forward.Rows)
	if a.Loading() && forward.Rows > 0 {
		a.Require(0 < freeAxes && freeAxes <= forward.Rows && forward.Rows <= cols, "lvq.basis")
		r.basis = prototype.BasisOf(forward.Clone(), scales)
	}
}

// renewBasis finds the basis for the present summaries. It then moves the map a fraction of the way to that
// from which Train would start, which revives directions that earlier classes had no use for.
func (l *learner) renewBasis(fraction float32) {
	const leastRows, mostRows, rowsPerColumn = 512, 2048, 2
	r := &l.refiner
	r.news = 0
	axes := l.Map.FreeAxes()
	if axes == 0 {
		return
	}
	l.drawRows(max(leastRows, min(mostRows, rowsPerColumn*l.W.Cols)))
	labels := r.draws.Labels
	classMeans := simd.NewMatrix(l.Classes(), l.W.Cols)
	for class, s := range l.summaries.Groups {
		s.Mean(classMeans.Row(class))
		labels = append(labels, int32(class))
	}
	f := fit{learner: l, data: newExamples(r.draws.X.Stack(classMeans), labels, l.options, new(learn.Run))}
	f.changeBasis(axes)
	r.basis = f.basis
	r.optimizer = nil
	if fraction == 0 {
		return
	}
	f.data.normalize()
	first := f.firstMap().Weights()
	weights := simd.MulT(new(simd.Matrix), l.Map.Weights(), r.basis.Inverse)
	simd.Normalize(first.Data)
	simd.Normalize(weights.Data)
	simd.Axpby(weights.Data, 1-fraction, weights.Data, fraction, first.Data)
	simd.Mul(l.Map.Weights(), weights, r.basis.Forward)
	l.Map.Normalize()
}

// burst refines the model once. The rate rises to the given fraction of Train's, and falls again.
func (l *learner) burst(rateFraction float64) {
	// The more columns there are for each mean, the more ways a map has to overfit.
	const mostEvening, eveningPerColumn = 0.4, 2
	o := l.enterBasis()
	d := &l.refiner.draws
	l.draw(batchFor(o) * burstUpdates)
	evening := min(mostEvening, eveningPerColumn*float64(l.W.Cols)/float64(l.summaries.Means()))
	l.refiner.evener.Step(o.Map, float32(rateFraction*evening))
	l.grow()
	o.Restart()
	peak := rateFraction * cmp.Or(l.options.Rate, adamRate)
	for update := range burstUpdates {
		rows := d.order[simd.MulDiv(update, len(d.order), burstUpdates):simd.MulDiv(update+1, len(d.order), burstUpdates)]
		rising := float64(update+1) / (burstUpdates / 4)
		falling := float64(burstUpdates-update) / (burstUpdates * 3 / 4)
		o.Update(rows, peak*min(rising, falling))
	}
	l.calibrateOnBatch(o)
	l.leaveBasis()
}

// calibrateOnBatch lets the probabilities learn from the latest batch too, since the latest rows may all be of one
// class. It does not if the model has learned the draws so well that they are much easier than new rows.
func (l *learner) calibrateOnBatch(o *prototype.Optimizer) {
	objective := o.Objective
	rows := min(objective.Table.Cols, blockRows/2)
	errors := 0.0
	for i := range rows {
		if objective.Incorrect.Distance[i] < objective.Correct.Distance[i] {
			errors++
		}
	}
	if errors < l.errorRate*float64(rows)/2 {
		return
	}
	for i := range rows {
		l.softmax.Step(&objective.Table, i, int(objective.Labels[i]), o.Classes, l.Classes(), l.calibrationRate())
	}
}

// batchFor returns the rows in one update: half a block, more if they are cheap or the prototypes are many, and
// fewer if they are very dear.
func batchFor(o *prototype.Optimizer) int {
	const least, usualFlops, mostFlops = 8, 600_000, 8_000_000
	rowFlops := o.RowFlops()
	usual := min(blockRows, max(blockRows/2, usualFlops/rowFlops, o.W.Rows/2))
	return max(least, min(usual, mostFlops/rowFlops))
}

// enterBasis gives the optimiser a copy of the codebook, in the coordinates of the refinement.
func (l *learner) enterBasis() *prototype.Optimizer {
	r := &l.refiner
	if r.optimizer == nil {
		cols := l.W.Cols
		if r.basis != nil {
			cols = r.basis.Forward.Rows
		}
		book := &prototype.Codebook{W: simd.NewMatrix(1, cols), Map: l.newMap(cols, l.Classes())}
		r.optimizer = prototype.NewOptimizer(l.options, book, &r.draws.Data, linalg.Unmetered)
	}
	o := r.optimizer
	o.Classes = append(o.Classes[:0], l.Codebook.Classes...)
	if r.basis == nil {
		copy(o.W.Resize(l.W.Rows, l.W.Cols).Data, l.W.Data)
		copy(o.Map.Weights().Data, l.Map.Weights().Data)
	} else {
		simd.MulT(o.W, l.W, r.basis.Forward)
		simd.MulT(o.Map.Weights(), l.Map.Weights(), r.basis.Inverse)
	}
	l.applyGamma()
	o.Objective.Scale = l.objective.Grown(1 / o.Map.Normalize())
	return o
}

// leaveBasis makes the optimiser's codebook the learner's.
func (l *learner) leaveBasis() {
	r := &l.refiner
	o := r.optimizer
	l.Codebook.Classes = append(l.Codebook.Classes[:0], o.Classes...)
	for len(l.wins) < o.W.Rows {
		l.wins = append(l.wins, 0, 0, 0, 0) // The vector stays padded.
	}
	if r.basis == nil {
		copy(l.W.Resize(o.W.Rows, o.W.Cols).Data, o.W.Data)
		copy(l.Map.Weights().Data, o.Map.Weights().Data)
	} else {
		simd.Mul(l.W, o.W, r.basis.Inverse)
		simd.Mul(l.Map.Weights(), o.Map.Weights(), r.basis.Forward)
	}
	l.objective.MeanSquare = o.Objective.Grown(1 / l.Map.Normalize()).MeanSquare
	l.Remap()
}

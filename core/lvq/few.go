package lvq

import (
	"slices"

	"github.com/hebb-ml/hebb/core/distance"
	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/relevance"
	"github.com/hebb-ml/hebb/core/simd"
	"github.com/hebb-ml/hebb/core/summary"
)

// With few examples, gradient descent overfits. The examples are then the prototypes, drawn more or less toward
// the means of their classes, under the metric of a regularised linear discriminant (Friedman, 1989).

// maxFewRows and maxFewSpan bound the examples of such a model, and the directions that they may span.
const maxFewRows, maxFewSpan = 1024, 256

// allowsExemplars reports that the options leave the form of the model and the way to fit it open.
func (l *learner) allowsExemplars() bool {
	o := l.options
	return l.summarizes() && isPlainMatrix(o) && isOpen(o) && o.Prototypes == 0 && o.ClassWeights == nil && o.Decision != decideVote
}

// isPlainMatrix reports the squared Euclidean distance under one matrix.
func isPlainMatrix(o *option.Set) bool {
	return relevance.IsMatrix(o) && distance.Of(o, 1, 1).Euclidean && o.Kernel == ""
}

// isOpen reports that no option says how the cost of GLVQ is to be descended.
func isOpen(o *option.Set) bool {
	return o.Rate == 0 && o.Epochs == 0 && o.Batch == 0 && o.Transfer != "identity" && len(o.Initial) == 0
}

// hasFewRows reports that the summaries hold all the rows, and that these are few enough to be the prototypes.
func (l *learner) hasFewRows() bool {
	rows := 0
	for _, s := range l.summaries.Groups {
		if s.Rows > summary.ExactRows || int(s.Rows) != s.Means.Rows {
			return false
		}
		rows += s.Means.Rows
	}
	return rows <= maxFewRows && min(rows, l.input.Cols) <= maxFewSpan
}

// trainExemplars is Train for few rows.
func (f *fit) trainExemplars() {
	classes := len(f.data.members)
	f.rank = relevance.Rank(f.options, f.input.Cols, classes)
	f.prototypesPerClass = maxPerClass
	f.W = simd.NewMatrix(0, f.input.Cols)
	f.allocate(classes)
	f.resumeStream(f.counts)
	f.few = true
	run := f.data.run
	run.Cost = f.fitExemplars(run.AddWork)
	run.Steps = 1
	run.Done = 1
}

// Settle is as in learn.Settler. A model of few examples depends on the summaries alone.
func (l *learner) Settle() {
	if l.stale {
		l.fitExemplars(linalg.Unmetered)
		l.stale = false
	}
}

// fitExemplars makes the model of the examples in the summaries. It returns the cost on rows that were held out.
func (l *learner) fitExemplars(addWork func(int)) (cost float64) {
	all := &exemplars{x: simd.NewMatrix(l.summaries.Means(), l.input.Cols), classes: l.Classes(), addWork: addWork}
	for class, s := range l.summaries.Groups {
		copy(all.x.Data[len(all.labels)*all.x.Stride:], s.Means.Data)
		all.labels = append(all.labels, slices.Repeat([]int32{int32(class)}, s.Means.Rows)...)
	}
	all.markApart(&l.scratch, l.summaries.Groups)
	span := all.span(l.rank)
	narrow := *all
	narrow.x = simd.MulT(new(simd.Matrix), all.x, span)
	addWork(6 * all.x.Rows * len(span.Data))

	splits := narrow.splits()
	best := chooseRecipe(splits, priorFor(all.x.Rows, all.x.Cols))
	cost = l.calibrateExemplars(splits, best)
	omega := simd.Mul(new(simd.Matrix), narrow.reduced(narrow.whitening(narrow.scatter(), best.ridge), l), span)
	clear(l.Map.Weights().Data)
	copy(l.Map.Weights().Data, omega.Data)
	l.Map.Normalize()
	l.W, l.Codebook.Classes = all.prototypes(best.shrink)
	l.wins = simd.NewVector(l.W.Rows)
	for p, class := range l.Codebook.Classes {
		l.wins[p] = float32(l.classRows[class]) / float32(l.prototypesOf(int(class)))
	}
	l.Remap()
	l.resetProjection()
	l.updateProjection(projectionSteps/2, addWork)
	return cost
}

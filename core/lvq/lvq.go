// Package lvq is learning vector quantisation: a row takes the class of its nearest prototype.
//
// The distance from a row v to a prototype w is N(A(v − w)). Three small parts make up a model:
// a distance is the norm N, a relevance is the learned linear map A, and a rule says how hard a row
// pulls on the nearest prototype of its class and pushes on the nearest of another.
package lvq

import (
	"slices"

	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/simd"
)

// New returns a classifier that has seen no rows.
func New(s learn.Setup) (learn.Learner, error) {
	options := *s.Options // Rank, Prototypes and Gamma are learned state in this copy.
	return &learner{options: &options, input: s.Input, labels: s.Labels, trust: newTrust()}, nil
}

// codebook is a set of prototypes with the map under which they are compared.
type codebook struct {
	w       *simd.Matrix // prototypes × columns
	classes []int32      // of each prototype
	metric  relevance
	mapped  simd.Matrix // A(w)
}

// remap brings mapped up to date.
func (b *codebook) remap() { b.metric.apply(&b.mapped, b.w) }

type learner struct {
	options *option.Set
	input   *learn.Input
	labels  func() []data.Label
	trust   trust
	codebook
	stream
	view    view
	contest *contest

	// Scratch matrices. Those that cross an interface live here, since locals would be allocated.
	rows, y, answer simd.Matrix
}

func (l *learner) Classes() int { return len(l.seen) }

// Report gives the values that were set from the data.
func (l *learner) Report(o *option.Set) {
	o.Rank = l.options.Rank
	o.Prototypes = l.options.Prototypes
	o.Gamma = l.options.Gamma
}

func (l *learner) Serialize(a *archive.Archive) {
	o, cols := l.options, l.input.Cols
	a.Int("lvq.rank", &o.Rank)
	a.Int("lvq.prototypes_per_class", &o.Prototypes)
	a.Float64("lvq.gamma", &o.Gamma)
	if a.Loading() {
		rank := o.Rank
		chooseRank(o, cols, 0)
		a.Require(o.Prototypes > 0 && o.Rank == rank, "the classifier's options")
		l.w = new(simd.Matrix)
	}
	a.Matrix("lvq.prototypes", l.w, archive.Any, cols)
	a.Int32s("lvq.classes", &l.classes, l.w.Rows)
	if a.Loading() {
		a.Require(l.w.Rows > 0 && slices.Min(l.classes) >= 0 && int(slices.Max(l.classes)) < l.w.Rows, "lvq.classes")
		l.metric, l.contest = newRelevance(o, cols, int(slices.Max(l.classes))+1), newContest(o, &l.codebook, cols)
	}
	weights := l.metric.weights()
	a.Matrix("lvq.omega", weights, weights.Rows, weights.Cols)
	l.contest.serialize(a)
	l.serialize(a, l.w.Rows, weights)
	l.trust.serialize(a)
	if a.Loading() {
		a.Require(int(slices.Max(l.classes))+1 == l.Classes(), "lvq.classes")
		a.Require(simd.MaxAbs(weights.Data) > 0, "lvq.omega")
		l.metric.changed()
		l.remap()
	}
	a.Matrix("lvq.axes", &l.view.axes, l.directions(), l.mapped.Cols)
}

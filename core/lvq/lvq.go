// Package lvq is learning vector quantisation: a row takes the class of its nearest prototype.
//
// The distance from a row v to a prototype w is N(A(v − w)). Three small interfaces make up a model:
// a distance is the norm N, a relevance is the learned linear map A, and a rule says how hard a row
// pulls on the nearest prototype of its class and pushes on the nearest of another.
package lvq

import (
	"slices"

	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/frame"
	"github.com/hebb-ml/hebb/core/kernel"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/option"
)

// The values of the relevance option.
const (
	noRelevance       = "none"
	diagonalRelevance = "diagonal"
	matrixRelevance   = "matrix"
)

// usualRank is the rank of a matrix on wide data, unless there are more classes than that.
const usualRank = 32

// Check refuses options that do not combine.
func Check(o *option.Set) error {
	if o.Relevance == "" {
		o.Relevance = matrixRelevance
	}
	if o.Rank > 0 && o.Relevance != "" && o.Relevance != matrixRelevance {
		return fault.New(fault.Option, "option rank needs relevance matrix, but relevance is %s", o.Relevance)
	}
	if o.Prototypes > 0 && len(o.Initial)%o.Prototypes != 0 {
		return fault.New(fault.Option, "option initial has %d rows, which is no multiple of the %d of option prototypes", len(o.Initial), o.Prototypes)
	}
	return nil
}

// New returns a classifier that has seen no rows.
func New(s learn.Setup) (learn.Learner, error) {
	return &learner{options: s.Options, frame: s.Frame, labels: s.Labels, contest: newContest(), trust: newTrust()}, nil
}

// codebook is a set of prototypes with the map under which they are compared.
type codebook struct {
	w       *kernel.Matrix // prototypes × columns
	classes []int32        // of each prototype
	metric  relevance
	mapped  kernel.Matrix // A(w)
}

// remap brings mapped up to date.
func (b *codebook) remap() { b.metric.apply(&b.mapped, b.w) }

type learner struct {
	options *option.Set
	frame   *frame.Frame
	labels  func() []data.Label
	trust   trust
	codebook
	stream
	view    view
	contest *contest

	// Scratch matrices. Those that cross an interface live here, since locals would be allocated.
	rows, y, answer kernel.Matrix
}

// chooseRank settles the rank option, and returns it. Only a matrix has one.
func (l *learner) chooseRank(classes int) int {
	if o := l.options; o.Relevance == matrixRelevance {
		if o.Rank == 0 {
			o.Rank = max(usualRank, min(classes, basisWidth))
		}
		o.Rank = min(o.Rank, l.frame.Cols)
	}
	return l.options.Rank
}

func (l *learner) Classes() int { return len(l.seen) }

func (l *learner) Properties() []learn.Property {
	return []learn.Property{
		{Name: "prototypes", Get: l.prototypes},
		{Name: "prototypeClasses", Get: l.prototypeClasses},
		{Name: "relevances", Get: l.relevances},
		{Name: "omega", Get: l.omega},
	}
}

func (l *learner) prototypes() learn.Values {
	values := learn.Values{Rows: l.w.Rows, Cols: l.w.Cols, Data: kernel.Make[float64](l.w.Rows * l.w.Cols)}
	frame.Restore(l.frame, values.Data, l.w)
	return values
}

func (l *learner) prototypeClasses() learn.Values {
	classes := make([]float64, len(l.classes))
	for i, class := range l.classes {
		classes[i] = float64(class)
	}
	return learn.Vector(classes)
}

// relevances is the diagonal of AᵀA on the scaled columns, as shares of its trace.
func (l *learner) relevances() learn.Values {
	shares, trace := make([]float64, l.frame.Cols), 0.0
	for at, weight := range l.metric.weights().Float64() {
		shares[at%len(shares)] += weight * weight
		trace += weight * weight
	}
	for j := range shares {
		shares[j] /= trace
	}
	return learn.Vector(shares)
}

// omega is the map for differences in the user's units: a matrix, or else its diagonal.
func (l *learner) omega() learn.Values {
	values, gains := learn.Table(l.metric.weights(), 1/l.frame.Zoom()), l.frame.Gains()
	for at := range values.Data {
		values.Data[at] *= gains[at%len(gains)]
	}
	if l.options.Relevance != matrixRelevance {
		return learn.Vector(values.Data)
	}
	return values
}

func (l *learner) Visit(a *archive.Archive) {
	cols := l.frame.Cols
	if a.Loading() {
		a.Require(l.options.Prototypes > 0 && l.options.Rank <= cols &&
			(l.options.Rank > 0) == (l.options.Relevance == matrixRelevance), "the classifier's options")
		l.w, l.metric = new(kernel.Matrix), newRelevance(l.options.Relevance, l.options.Rank, cols)
	}
	weights := l.metric.weights()
	a.Matrix("lvq.prototypes", l.w, archive.Any, cols)
	a.Int32s("lvq.classes", &l.classes, l.w.Rows)
	a.Matrix("lvq.omega", weights, weights.Rows, cols)
	l.visit(a, l.w.Rows, weights)
	l.trust.visit(a)
	if a.Loading() {
		a.Require(l.w.Rows > 0 && slices.Min(l.classes) >= 0 && int(slices.Max(l.classes)) < l.Classes(), "lvq.classes")
		a.Require(kernel.Peak(weights.Data) > 0, "lvq.omega")
		l.metric.changed()
		l.remap()
	}
	a.Matrix("lvq.axes", &l.view.axes, l.directions(), l.mapped.Cols)
}

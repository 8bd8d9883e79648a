// Package lvq is the classifier, learning vector quantisation: a row takes the class of its nearest prototype,
// or the class that wins a vote of the prototypes.
//
// Package prototype does the optimisation, and package calibration gives the probabilities. This
// package selects a model in Train, and answers questions about rows. Under rule auto it keeps a
// summary of each class, on which Step refines the model.
package lvq

import (
	"cmp"

	"github.com/hebb-ml/hebb/core/alarm"
	"github.com/hebb-ml/hebb/core/calibration"
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/distance"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/norm"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/prototype"
	"github.com/hebb-ml/hebb/core/relevance"
	"github.com/hebb-ml/hebb/core/simd"
)

const (
	blockRows        = distance.BlockRows
	rowsPerPrototype = prototype.RowsPerPrototype
)

// Check fills in the defaults of the relevance and the norm, and refuses options that do not combine.
func Check(o *option.Set) error {
	if o.Relevance == "" {
		o.Relevance = relevance.Default(o, prototype.DescendsCost(o) || o.Kernel == "adaptive")
	}
	if err := norm.Check(o); err != nil {
		return err
	}
	if why := cmp.Or(relevance.Conflict(o), distance.Conflict(o), prototype.Conflict(o)); why != "" {
		return fault.New(fault.Option, "%s", why)
	}
	if why := voteConflict(o); why != "" && o.Decision == decideVote {
		return fault.New(fault.Option, "%s", why)
	}
	if o.Prototypes > 0 && len(o.Initial)%o.Prototypes != 0 {
		return fault.New(fault.Option, "option initial has %d rows, which is no multiple of the %d of option prototypes", len(o.Initial), o.Prototypes)
	}
	return nil
}

// New returns a classifier that has seen no rows.
func New(s learn.Setup) (learn.Learner, error) {
	return &learner{options: s.Options, input: s.Input, labels: s.Labels, gamma: s.Options.Gamma, softmax: calibration.New()}, nil
}

type learner struct {
	options *option.Set
	input   *learn.Input
	labels  func() []data.Label

	// These are the options of the same meaning if the user gave them, and are otherwise set from the data.
	rank               int
	prototypesPerClass int
	gamma              float64 // in the user's units

	prototype.Codebook
	objective *prototype.Objective
	softmax   calibration.Softmax
	novelty   novelty
	unseen    alarm.Sketch
	projector projector
	stream
	memory
	ballot

	labelWeights []float64 // option classWeights by class, as far as it has been looked up

	// Scratch memory. Matrices that cross an interface live here, since locals would be allocated.
	search                                prototype.Search
	rows, y, answer, difference, gradient simd.Matrix
}

func (l *learner) Classes() int { return len(l.classRows) }

// Report gives the values that were set from the data.
func (l *learner) Report(o *option.Set) {
	o.Rank = l.rank
	o.Prototypes = l.prototypesPerClass
	o.Gamma = l.gamma
	o.Decision = decideNearest
	if l.votes() {
		o.Decision = decideVote
	}
}

// newMap returns an untrained map of the learner's rank.
func (l *learner) newMap(cols, classes int) relevance.Map {
	return relevance.New(l.options, l.rank, cols, classes)
}

// allocate gives the learner an untrained map for the data's own columns, and its objective.
func (l *learner) allocate(classes int) {
	l.Map = l.newMap(l.input.Cols, classes)
	l.objective = prototype.NewObjective(l.options, &l.Codebook)
}

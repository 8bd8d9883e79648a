package lvq

import (
	"cmp"

	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/calibration"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/relevance"
	"github.com/hebb-ml/hebb/core/simd"
	"github.com/hebb-ml/hebb/core/vote"
)

// Where classes overlap or their borders curve, a table of modest size is better served by a vote of many
// prototypes than by the nearest of a few. The codebook then holds the voters and their metric.

// The values of option decision.
const (
	decideNearest = "nearest"
	decideVote    = "vote"
)

// ballot is the state of a classifier that votes. Its network is nil in one that does not.
type ballot struct {
	network *vote.Network
	axes    simd.Matrix // as in vote.Result
	ridge   float64
	// unfitted is the share of the summaries that is newer than the votes.
	unfitted float64

	identity         []int32
	prototypeOutputs *simd.Matrix // during Explain
}

func (l *learner) votes() bool { return l.network != nil }

// voteConflict says why the options do not allow a vote. It is empty if they do.
func voteConflict(o *option.Set) string {
	if o.Rule != "auto" || !isPlainMatrix(o) || !isOpen(o) {
		return "decision vote needs rule auto and relevance matrix with the Euclidean norm, and takes none of the " +
			"options kernel, rate, epochs, batch, initial and transfer"
	}
	return ""
}

// oneHot returns examples that want the output 1 for their class, and 0 for the others. It rescales the weights.
func oneHot(x *simd.Matrix, classOf []int32, classes int, weights []float32) vote.Examples {
	y := simd.NewMatrix(x.Rows, classes)
	for i, class := range classOf {
		y.Set(i, int(class), 1)
		weights[i] = max(weights[i], simd.Tiny)
	}
	simd.Scale(weights, float32(x.Rows)/simd.Sum(weights), weights)
	return vote.Examples{X: x, Y: y, Weights: weights, Classes: classOf}
}

// fitVotes fits a network to the examples. Given the axes of an earlier one, it goes on from their metric.
func (l *learner) fitVotes(d vote.Examples, earlier *simd.Matrix, run *learn.Run) vote.Result {
	l.rank = relevance.Rank(l.options, l.input.Cols, d.Y.Cols)
	prototypes := min(l.options.Prototypes*d.Y.Cols, maxPrototypes)
	return vote.Fit(d, vote.Plan{Options: l.options, Prototypes: prototypes, Rank: l.rank, Earlier: earlier, Ridge: l.ridge}, run)
}

// adoptVotes makes a network the model.
func (l *learner) adoptVotes(r vote.Result, d vote.Examples) {
	l.ballot = ballot{network: r.Network, axes: *r.Axes, ridge: r.Ridge}
	l.refiner = refiner{}
	l.W = r.W.Clone()
	l.Codebook.Classes = r.Classes
	l.prototypesPerClass = cmp.Or(l.options.Prototypes, (l.W.Rows+l.Classes()-1)/l.Classes())
	l.allocate(l.Classes())
	clear(l.Map.Weights().Data)
	copy(l.Map.Weights().Data, r.Omega.Data)
	l.wins = simd.NewVector(l.W.Rows)
	for p, class := range r.Classes {
		l.wins[p] = float32(l.classRows[class]) / float32(l.prototypesOf(int(class)))
	}
	l.restartMap()
	l.updateProjection(projectionSteps/2, linalg.Unmetered)
	l.fitNovelty(unplaced(d), linalg.Unmetered)
}

// unplaced returns some of the examples that have had no part in placing the prototypes, and at least one.
func unplaced(d vote.Examples) *simd.Matrix {
	const maxRows = 512
	first := min(vote.Placed(d.X.Rows), d.X.Rows-1)
	return d.X.Slice(first, min(d.X.Rows, first+maxRows))
}

// calibrateVotes fits the probabilities to the leave-one-out outputs.
func (l *learner) calibrateVotes(r vote.Result, d vote.Examples) {
	l.softmax = calibration.New()
	if l.Classes() == 1 {
		return
	}
	var table simd.Matrix
	tableOf := func(from, to int) *simd.Matrix { return asDistances(table.Transpose(r.Held.Slice(from, to))) }
	l.softmax.Fit(d.Classes[:r.Held.Rows], l.eachClass(), l.Classes(), tableOf, linalg.Unmetered)
}

// asDistances replaces each output v by exp(−v). The probabilities of such distances are a softmax of the outputs.
func asDistances(outputs *simd.Matrix) *simd.Matrix {
	simd.Exp(outputs.Data, -1, outputs.Data, 0)
	return outputs
}

// eachClass lists the classes in their order.
func (l *learner) eachClass() []int32 {
	for len(l.identity) < l.Classes() {
		l.identity = append(l.identity, int32(len(l.identity)))
	}
	return l.identity[:l.Classes()]
}

func (l *learner) serializeBallot(a *archive.Archive) {
	votes := l.votes()
	a.Bool("lvq.votes", &votes)
	if !votes {
		return
	}
	if a.Loading() {
		a.Require(!l.few && voteConflict(l.options) == "", "lvq.votes")
		l.network = &vote.Network{W: *l.W.Clone()}
	}
	l.network.Serialize(a, l.Classes())
	a.Matrix("vote.axes", &l.axes, l.rank, l.input.Cols)
	a.Float64("vote.ridge", &l.ridge)
	a.Float64("vote.unfitted", &l.unfitted)
}

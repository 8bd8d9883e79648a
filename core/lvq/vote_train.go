package lvq

import (
	"slices"

	"github.com/hebb-ml/hebb/core/simd"
	"github.com/hebb-ml/hebb/core/vote"
)

// A vote takes several times as long to fit as the nearest prototype, so it is tried only where that gets more than
// minVoteErrors of the rows wrong.
const minVoteErrors = 0.05

// mayVote reports whether the options leave room for a vote, and the table is small enough to try one.
func (f *fit) mayVote() bool {
	const maxRows, maxCols, maxClasses = 1536, 256, 32
	o := f.options
	isSmall := f.data.X.Rows <= maxRows && f.data.X.Cols <= maxCols && len(f.counts) <= maxClasses
	isUnset := o.Decision == "" && o.Prototypes == 0 && o.Rank == 0
	return isUnset && voteConflict(o) == "" && isSmall
}

// voteExamples copies rows of the fit, before that changes their coordinates.
func (f *fit) voteExamples() vote.Examples {
	d := f.data
	rows := make([]int32, 0, d.X.Rows)
	enough := vote.EnoughRows(f.options.Prototypes * len(d.members))
	taken := make([]int, len(d.members))
	for i, row := range d.order {
		if class := d.Labels[row]; i < enough || taken[class] < rowsPerPrototype {
			taken[class]++
			rows = append(rows, row)
		}
	}
	classes := d.LabelsOf(rows)
	weights := simd.Ones(len(rows))
	if f.options.ClassWeights != nil {
		for i, class := range classes {
			weights[i] = float32(f.weightOf(int(class), float64(taken[class])/float64(len(rows))))
		}
	}
	return oneHot(new(simd.Matrix).Gather(d.X, rows), classes, len(d.members), weights)
}

// tryVote makes the learner vote, unless that does worse than the nearest prototype, whose error rate was
// measured on the validation rows.
func (f *fit) tryVote(d vote.Examples) {
	result := f.fitVotes(d, nil, f.data.run)
	var errors, total float64
	for i := range result.Held.Rows {
		outputs := result.Held.Row(i)[:result.Held.Cols]
		total += float64(d.Weights[i])
		if outputs[d.Classes[i]] < slices.Max(outputs) {
			errors += float64(d.Weights[i])
		}
	}
	if errors/total <= f.errorRate {
		f.adoptVotes(result, d)
		f.calibrateVotes(result, d)
		f.testNovelty(unplaced(d))
	}
}

// trainVotes is Train under option decision vote.
func (f *fit) trainVotes() {
	d := f.voteExamples()
	result := f.fitVotes(d, nil, f.data.run)
	f.W = simd.NewMatrix(0, f.input.Cols)
	f.allocate(len(f.counts))
	f.resumeStream(f.counts)
	f.adoptVotes(result, d)
	f.calibrateVotes(result, d)
	f.testNovelty(unplaced(d))
	f.data.run.Cost = result.Loss
	f.data.run.Done = 1
}

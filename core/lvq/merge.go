package lvq

import (
	"cmp"
	"slices"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/relevance"
	"github.com/hebb-ml/hebb/core/summary"
)

// Merge is as in learn.Merger. It adds up the summaries of each class, and learns the model anew from them.
func (l *learner) Merge(parts []learn.Part) error {
	if !l.summarizes() {
		return fault.New(fault.Usage, "rule %s keeps no summary of its rows, so its models cannot be merged: use rule auto", l.options.Rule)
	}
	learn.PoolUnseen(parts)
	classes := 0
	sharpest := 0.0 // among the parts that have had classes to tell apart
	errorRate := 0.0
	votes := true
	for _, part := range parts {
		other := part.Learner.(*learner)
		classes = max(classes, slices.Max(part.Classes)+1)
		errorRate = max(errorRate, other.errorRate)
		votes = votes && other.votes()
		if other.Classes() > 1 && !other.few && !other.votes() {
			sharpest = max(sharpest, other.softmax.Beta)
		}
	}
	if !votes {
		l.ballot = ballot{}
	}
	groups, classRows := l.unite(parts, classes)

	l.memory = memory{summaries: summary.List{Groups: groups}, errorRate: errorRate}
	l.stream = stream{
		classRows: classRows,
		lastSeen:  slices.Repeat([]float64{float64(l.input.Count)}, classes),
		clock:     l.input.Count,
	}
	l.labelWeights = nil
	l.rank = relevance.Rank(l.options, l.input.Cols, classes)
	l.prototypesPerClass = cmp.Or(l.options.Prototypes, maxPerClass)
	if votes {
		l.refitVotes(false)
	} else if l.allowsExemplars() && l.hasFewRows() {
		l.startFromMeans()
		l.few = true
		l.stale = true
	} else {
		l.relearn(thoroughBursts)
	}
	l.age = l.clock
	if sharpest > 0 {
		// The model has been calibrated on the draws that it learned from, and the parts on unseen rows.
		l.softmax.Beta = min(l.softmax.Beta, sharpest)
	}
	return nil
}

// unite returns the summary and the number of rows of each merged class.
func (l *learner) unite(parts []learn.Part, classes int) (groups []*summary.Summary, classRows []float64) {
	groups = make([]*summary.Summary, classes)
	classRows = make([]float64, classes)
	l.few = false
	for _, part := range parts {
		other := part.Learner.(*learner)
		for c, class := range part.Classes {
			s := other.summaries.Groups[c].Select(part.From)
			s.Rescale(part.Ratio, part.Shift)
			classRows[class] += other.classRows[c]
			if groups[class] == nil {
				groups[class] = summary.New(l.input.Cols)
			}
			capacity := l.capacity(classes)
			if classRows[class] <= summary.ExactRows {
				capacity = max(capacity, summary.ExactRows)
			}
			groups[class].Merge(s, capacity, &l.scratch)
		}
	}
	return groups, classRows
}

package pipeline

import (
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/scale"
)

// Part is one of the pipelines of a merge. From and Classes are as in learn.Part.
type Part struct {
	*Pipeline
	From, Classes []int
}

// Merge makes p, which is a widened copy of the first part, the pipeline of the rows of all the parts.
func (p *Pipeline) Merge(parts []Part) error {
	stages := make([]scale.Part, len(parts))
	for i, part := range parts {
		stages[i] = scale.Part{Standardizer: part.standardizer, From: part.From}
	}
	if err := p.standardizer.Merge(stages); err != nil {
		return err
	}
	learners := make([]learn.Part, len(parts))
	for i, part := range parts {
		ratio, shift := p.standardizer.Conversion(stages[i])
		learners[i] = learn.Part{Learner: part.Learner, Rows: part.Count(), From: part.From, Ratio: ratio, Shift: shift, Classes: part.Classes}
	}
	// The copy has every column, and those that it has gained were 0 in all its rows.
	own := &learners[0]
	own.Learner = p.Learner
	for j := parts[0].Cols; j < p.Cols; j++ {
		own.From[j] = j
		own.Ratio[j] = 1
	}
	if p.splitter != nil {
		p.mergeWatches(parts)
	}
	return p.Learner.(learn.Merger).Merge(learners)
}

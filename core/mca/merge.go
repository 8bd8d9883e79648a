package mca

import (
	"github.com/hebb-ml/hebb/core/hebbian"
	"github.com/hebb-ml/hebb/core/learn"
)

// Merge adds up the covariances of the parts, and finds the components of the sum.
func (l *learner) Merge(parts []learn.Part) error {
	if !l.auto {
		return hebbian.ErrNoRoot
	}
	merged, err := newLearner(l.Setup)
	if err != nil {
		return err
	}
	merged.startStream()
	for _, part := range parts {
		root := l.MergedRoot(part, &part.Learner.(*learner).covariance.Matrix)
		for i := range root.Rows {
			merged.covariance.Add(1, root.Row(i))
		}
	}
	merged.refine(maxIterations)
	merged.TotalOfRoot(&merged.covariance.Matrix)
	merged.Finish()
	*l = *merged
	return nil
}

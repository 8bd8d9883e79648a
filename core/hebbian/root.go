package hebbian

import (
	"math"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/simd"
)

// Under rule auto a learner keeps a root of the covariance: rows B for which BᵀB is the covariance, or its
// leading part. This file holds what is the same for every such root.

// ErrNoRoot refuses to merge learners that keep only their weights.
var ErrNoRoot = fault.New(fault.Usage, "these models cannot be merged, because they keep no covariance: that needs rule auto without a rate or a batch, and for pca the Euclidean norm")

// MarkGain notes that the root is in the scaler's present units.
func (l *Layer) MarkGain() { l.gain = append(l.gain[:0], l.Input.Gain()...) }

// FollowGain brings a root into the scaler's present units, and reports whether those can change.
// Without it, early rows and outliers would keep the size that they had when they came.
func (l *Layer) FollowGain(root *simd.Matrix) bool {
	if l.Options.Scale == "none" {
		return false
	}
	ratio := l.gain
	for j, gain := range l.Input.Gain()[:len(ratio)] {
		if ratio[j] != 0 {
			ratio[j] = gain / ratio[j]
		}
	}
	simd.MulColumns(root, root, ratio)
	l.MarkGain()
	return true
}

// MergedRoot returns a root of what one part adds to the merged covariance: the part's own root in the merged
// columns, and a row for the offset of its mean, both weighted by its share of the rows.
func (l *Layer) MergedRoot(part learn.Part, root *simd.Matrix) *simd.Matrix {
	merged := simd.NewMatrix(root.Rows+1, l.Input.Cols)
	for i := range root.Rows {
		for j, from := range part.From {
			if from >= 0 {
				merged.Set(i, j, root.At(i, from)*part.Ratio[j])
			}
		}
	}
	copy(merged.Row(root.Rows), part.Shift)
	simd.Scale(merged.Data, float32(math.Sqrt(float64(part.Rows)/float64(l.Input.Count))), merged.Data)
	return merged
}

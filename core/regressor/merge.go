package regressor

import (
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/simd"
	"github.com/hebb-ml/hebb/core/summary"
)

// Merge is as in learn.Merger. It adds up the summaries, and fits the model anew to them.
func (l *learner) Merge(parts []learn.Part) error {
	// A stand-in holds the merged units, since the first part is the learner itself and still needs its own.
	united := &learner{input: l.input, target: unitedScale(parts)}
	united.stretch = l.stretch
	all := summary.New(l.input.Cols + 1)
	for _, part := range parts {
		other := part.Learner.(*learner)
		from := []int{0}
		stretch := []float32{other.stretch[0]}
		for _, j := range part.From {
			if j < 0 {
				from = append(from, -1)
				stretch = append(stretch, 1)
			} else {
				from = append(from, 1+j)
				stretch = append(stretch, other.stretch[1+j])
			}
		}
		s := other.summary().Select(from)
		united.convert(s, stretch, other.target, part.Ratio, part.Shift)
		all.Merge(s, l.capacity(), &l.scratch)
	}
	l.target = united.target
	l.summaries.Groups[0] = all
	l.mergeNovelty(parts, l.refit(false).X)
	return nil
}

// unitedScale returns the scale of the targets of all the parts.
func unitedScale(parts []learn.Part) targetScale {
	var values []float64
	weights := simd.NewVector(2 * len(parts))
	for i, part := range parts {
		target := part.Learner.(*learner).target
		values = append(values, target.restore(-1), target.restore(1))
		weights[2*i] = float32(part.Rows)
		weights[2*i+1] = float32(part.Rows)
	}
	return scaleOf(values, weights)
}

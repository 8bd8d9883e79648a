package vq

import (
	"github.com/hebb-ml/hebb/core/alarm"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/simd"
	"github.com/hebb-ml/hebb/core/summary"
)

// Merge is as in learn.Merger. It adds up the summaries, and fits the prototypes anew to them. The scores behind
// each part's threshold grow or shrink as those of rows drawn from its summary do.
func (l *learner) Merge(parts []learn.Part) error {
	all := summary.New(l.input.Cols)
	converted := make([]*summary.Summary, len(parts))
	before := make([]float64, len(parts))
	for i, part := range parts {
		other := part.Learner.(*learner)
		before[i] = other.typicalScore(other.summary())
		converted[i] = other.summary().Select(part.From)
		converted[i].Rescale(part.Ratio, part.Shift)
		all.Merge(converted[i], l.capacity(), &l.scratch)
	}
	l.Rescale(parts[0].Ratio, parts[0].Shift)
	before[0] *= typicalRatio(parts[0].Ratio)
	l.summaries.Groups[0] = all
	l.pending = nil
	l.refit(nil)

	var sketches []*alarm.Sketch
	var rows []int64
	for i, part := range parts {
		scaled := new(alarm.Sketch)
		scaled.Merge(&part.Learner.(*learner).unseen, 1)
		if after := l.typicalScore(converted[i]); before[i] > 0 && after > 0 {
			scaled.Scale(after / before[i])
		}
		sketches = append(sketches, scaled)
		rows = append(rows, part.Rows)
	}
	l.unseen.Pool(sketches, rows)
	return nil
}

// typicalScore is the mean score of rows drawn from a summary.
func (l *learner) typicalScore(s *summary.Summary) (score float64) {
	const blocks = 8
	random := learn.Random(l.options, learn.DrawStream)
	chances := make(cumulative, s.Means.Rows)
	total := 0.0
	for i, weight := range s.Weights {
		total += float64(weight)
		chances[i] = total
	}
	c := newCompetition(l.options, s.Means.Cols)
	drawn := simd.NewMatrix(blockRows, s.Means.Cols)
	for range blocks {
		for i := range drawn.Rows {
			s.Draw(drawn.Row(i), chances.draw(random), s.DrawScale(), random)
		}
		_, distances := c.measure(drawn, &l.w)
		for _, d := range distances {
			score += float64(c.root(d)) / (blocks * blockRows)
		}
	}
	return score
}

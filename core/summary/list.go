package summary

import (
	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/simd"
)

// List is the summaries of several groups of rows, such as classes.
type List struct {
	Groups []*Summary

	// The groups one after another, as they are saved.
	means, sketches               simd.Matrix
	weights, costs, rows, guessed []float64
	sizes, sketchSizes, exact     []int32
}

// Means is the number of means in all the groups.
func (l *List) Means() (count int) {
	for _, s := range l.Groups {
		count += s.Means.Rows
	}
	return count
}

// Serialize saves or loads the summaries of so many groups of rows of cols values.
func (l *List) Serialize(a *archive.Archive, groups, cols int) {
	if !a.Loading() {
		l.flatten(cols)
	}
	a.Matrix("summary.means", &l.means, archive.Any, cols)
	a.Int32s("summary.sizes", &l.sizes, groups)
	a.Matrix("summary.sketches", &l.sketches, archive.Any, cols)
	a.Int32s("summary.sketch_sizes", &l.sketchSizes, groups)
	a.Float64s("summary.rows", &l.rows, groups)
	a.Float64s("summary.guessed", &l.guessed, groups)
	a.Float64s("summary.weights", &l.weights, l.means.Rows)
	a.Float64s("summary.costs", &l.costs, l.means.Rows)
	a.Int32s("summary.exact", &l.exact, l.means.Rows)
	if a.Loading() {
		a.Require(l.unflatten(), "the summary")
	}
}

func (l *List) flatten(cols int) {
	l.means.Resize(0, cols)
	l.sketches.Resize(0, cols)
	l.weights = l.weights[:0]
	l.costs = l.costs[:0]
	l.rows = l.rows[:0]
	l.guessed = l.guessed[:0]
	l.sizes = l.sizes[:0]
	l.sketchSizes = l.sketchSizes[:0]
	l.exact = l.exact[:0]
	for _, s := range l.Groups {
		l.means.Append(s.Means.Data)
		l.sketches.Append(s.Sketch.Data)
		for i, weight := range s.Weights {
			l.weights = append(l.weights, float64(weight))
			l.costs = append(l.costs, float64(s.costs[i]))
		}
		l.rows = append(l.rows, float64(s.Rows))
		l.guessed = append(l.guessed, float64(s.Guessed))
		l.sizes = append(l.sizes, int32(s.Means.Rows))
		l.sketchSizes = append(l.sketchSizes, int32(s.Sketch.Rows))
		l.exact = append(l.exact, s.exact...)
	}
}

// unflatten makes the groups, and reports whether what was loaded makes sense.
func (l *List) unflatten() bool {
	mean, sketchRow := 0, 0
	for g, size := range l.sizes {
		meanEnd := mean + int(size)
		sketchEnd := sketchRow + int(l.sketchSizes[g])
		hasRows := l.rows[g] >= 1 && l.rows[g] < 1<<62 && l.guessed[g] >= 0 && l.guessed[g] <= l.rows[g]
		if !hasRows || meanEnd <= mean || meanEnd > l.means.Rows || sketchEnd < sketchRow || sketchEnd > l.sketches.Rows {
			return false
		}
		s := &Summary{
			Means:   *l.means.Slice(mean, meanEnd).Clone(),
			Sketch:  *l.sketches.Slice(sketchRow, sketchEnd).Clone(),
			Rows:    int64(l.rows[g]),
			Guessed: int64(l.guessed[g]),
		}
		for ; mean < meanEnd; mean++ {
			weight := float32(l.weights[mean])
			cost := float32(l.costs[mean])
			if !(weight > 0 && simd.Finite(weight) && simd.Finite(cost)) {
				return false
			}
			s.Weights = append(s.Weights, weight)
			s.costs = append(s.costs, cost)
			s.exact = append(s.exact, l.exact[mean])
		}
		sketchRow = sketchEnd
		l.Groups = append(l.Groups, s)
	}
	return mean == l.means.Rows && sketchRow == l.sketches.Rows
}

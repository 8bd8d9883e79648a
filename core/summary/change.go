package summary

import (
	"math"
	"slices"

	"github.com/hebb-ml/hebb/core/simd"
)

// Of returns the summary of so many rows that has the given means, weights and sketch, and keeps them.
// Alone lists the means that are single rows.
func Of(rows int64, means *simd.Matrix, weights []float32, sketch *simd.Matrix, alone []int, scratch *Scratch) *Summary {
	s := &Summary{Means: *means, Weights: weights, Sketch: *sketch, Rows: rows}
	s.costs = make([]float32, means.Rows) // each is looked at when it is next needed
	s.exact = make([]int32, means.Rows)
	for _, i := range alone {
		s.exact[i] = 1
	}
	s.blurAll(scratch)
	return s
}

func (s *Summary) blurAll(scratch *Scratch) {
	for s.Rows > ExactRows && s.blurFirst(scratch) {
	}
}

// Merge adds another summary, keeping at most so many means.
func (s *Summary) Merge(other *Summary, capacity int, scratch *Scratch) {
	s.Rows += other.Rows
	s.Guessed += other.Guessed
	s.Sketch = *s.Sketch.Stack(&other.Sketch)
	s.limitSketch(capacity, scratch)
	for i, weight := range other.Weights {
		s.append(other.Means.Row(i), weight, 0, other.exact[i] == 1)
	}
	for i, weight := range s.Weights {
		_, s.costs[i] = s.nearest(s.Means.Row(i), weight, i, scratch)
	}
	for s.Means.Rows > capacity && s.joinCheapest(math.MaxFloat32, scratch) {
	}
	s.blurAll(scratch)
}

// Rescale is told that what was z is now z ∘ ratio + shift.
func (s *Summary) Rescale(ratio, shift []float32) {
	s.Means.Rescale(ratio, shift)
	before := s.Scatter()
	simd.MulColumns(&s.Sketch, &s.Sketch, ratio)
	growth := float32(0) // without scatter to go by, each cost is looked at again
	if before > simd.Tiny {
		growth = s.Scatter() / before
	}
	for i, cost := range s.costs {
		s.costs[i] = min(cost*growth, math.MaxFloat32)
	}
}

// AddColumn appends a column that was 0 in every row so far.
func (s *Summary) AddColumn() {
	from := make([]int, s.Means.Cols+1)
	for j := range from {
		from[j] = j
	}
	from[s.Means.Cols] = -1
	*s = *s.Select(from)
}

// Select returns a copy whose column j is column from[j] of s, or zeros where that is −1.
func (s *Summary) Select(from []int) *Summary {
	return &Summary{
		Means:   selectColumns(&s.Means, from),
		Weights: slices.Clone(s.Weights),
		Sketch:  selectColumns(&s.Sketch, from),
		Rows:    s.Rows,
		Guessed: s.Guessed,
		costs:   slices.Clone(s.costs),
		exact:   slices.Clone(s.exact),
	}
}

func selectColumns(m *simd.Matrix, from []int) simd.Matrix {
	selected := simd.NewMatrix(m.Rows, len(from))
	for i := range m.Rows {
		for j, source := range from {
			if source >= 0 {
				selected.Set(i, j, m.At(i, source))
			}
		}
	}
	return *selected
}

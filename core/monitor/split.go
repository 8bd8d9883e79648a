// Package monitor scores rows by a projection. A row is unusual if it lies far out along the components,
// which Hotelling's T² measures, or if the components leave an unusual rest of it.
package monitor

import (
	"math"

	"github.com/hebb-ml/hebb/core/simd"
)

// Split is some rows, each divided into coordinates along the components and a rest.
type Split struct {
	// Y holds the coordinates, and Variances the usual mean square of each.
	Y         *simd.Matrix
	Variances []float64
	// Filters has a row for each coordinate, which is its product with a row. Only Explain needs it.
	Filters *simd.Matrix
	// Rest is what the components leave of the rows, and RestVariance its usual squared length.
	Rest         *simd.Matrix
	RestVariance float64
	// Outside is set for a kernel. It is the squared length of a further rest that the features do not
	// hold, and OutsideVariance is the usual one.
	Outside         []float64
	OutsideVariance float64
	// Principal says that the components are those of most variance, so that a fit turns them toward its rows.
	Principal bool
}

// A variance below these fractions of the total is lost in rounding. That of the rest is a difference of
// two sums, so it has fewer digits.
const leastVariance, leastRestVariance = 1e-12, 1e-6

// maxScore keeps scores within float32.
const maxScore = 1e30

// scales holds the variances of a Split, each raised to what can be measured.
type scales struct {
	variances []float64
	inverse   simd.Matrix // of each deviation
	rest      float64     // with what is outside
}

func (c *scales) set(s *Split) {
	total := max(0, s.RestVariance)
	for _, variance := range s.Variances {
		total += variance
	}
	total = max(total, 1e-20)
	c.variances = c.variances[:0]
	c.inverse.Resize(1, s.Y.Cols)
	for i, variance := range s.Variances {
		variance = max(variance, leastVariance*total)
		c.variances = append(c.variances, variance)
		c.inverse.Data[i] = float32(1 / math.Sqrt(variance))
	}
	c.rest = max(s.RestVariance, leastRestVariance*total) + s.OutsideVariance
}

// outside is that part of row i.
func (s *Split) outside(i int) float64 {
	if s.Outside == nil {
		return 0
	}
	return max(0, s.Outside[i])
}

// restWeight is the weight of a usual rest, where each component has the weight 1. Giving each of its
// directions that weight would drown T² in wide rows, so it grows only with the root of their number.
func (s *Split) restWeight() float64 {
	directions := s.Rest.Cols - s.Y.Cols
	if s.Outside != nil {
		directions++
	}
	return 2 * math.Sqrt(float64(max(0, directions)))
}

// join combines T² and the rest, which is relative to its mean, into a score whose mean is about 1. The weight is restWeight.
func (s *Split) join(hotelling, rest, weight float64) float64 {
	if rest > maxScore { // cheaper than min in WebAssembly
		rest = maxScore
	}
	score := (hotelling + float64(weight*rest)) / (float64(s.Y.Cols) + weight)
	if !(score < maxScore) {
		return maxScore
	}
	return score
}

// SplitInPlace splits rows a block at a time, and may overwrite them with their rests. A learner keeps the scratch
// memory of its largest split, and this leaves it little.
func SplitInPlace(rows *simd.Matrix, split func(z *simd.Matrix, rough bool) *Split) *Split {
	const blockValues, leastRows = 1 << 12, 16
	step := max(leastRows, blockValues/rows.Stride&^15)
	var all Split
	for from := 0; from < rows.Rows; from += step {
		to := min(from+step, rows.Rows)
		part := split(rows.Slice(from, to), false)
		if from == 0 {
			all = *part
			all.Y = simd.NewMatrix(rows.Rows, part.Y.Cols)
			all.Rest = rows
			if part.Rest.Cols != rows.Cols { // a kernel's rests are among its features
				all.Rest = simd.NewMatrix(rows.Rows, part.Rest.Cols)
			}
			all.Outside = nil
		}
		copy(all.Y.Slice(from, to).Data, part.Y.Data)
		copy(all.Rest.Slice(from, to).Data, part.Rest.Data)
		all.Outside = append(all.Outside, part.Outside...)
	}
	return &all
}

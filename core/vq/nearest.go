package vq

import (
	"math"

	"github.com/hebb-ml/hebb/core/distance"
	"github.com/hebb-ml/hebb/core/norm"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/prototype"
	"github.com/hebb-ml/hebb/core/simd"
)

const blockRows = distance.BlockRows

// competition finds the prototypes nearest to blocks of rows. What it returns is valid until its next call.
type competition struct {
	distance.Distance
	power     float64 // to which the distance raises its norm
	quadratic bool    // whether the point nearest to some rows is their mean

	search                     prototype.Search
	winners                    [blockRows]int32
	values                     [blockRows]float32
	table, differences, viewed simd.Matrix
}

func normOf(o *option.Set, cols int) norm.Norm {
	rows := 1
	if o.Shape != nil {
		rows = o.Shape[0]
	}
	return norm.Distance(o, rows, cols/rows, nil)
}

func newCompetition(o *option.Set, cols int) competition {
	n := normOf(o, cols)
	return competition{Distance: distance.New(n, cols), power: n.Power(), quadratic: norm.IsQuadratic(n)}
}

// view returns the block of x that starts at row from, without copying or allocating.
func (c *competition) view(x *simd.Matrix, from int) *simd.Matrix {
	c.viewed = *x.Slice(from, min(from+blockRows, x.Rows))
	return &c.viewed
}

// nearest returns each row's winner among the prototypes w, and its distance to within the rounding of a table.
func (c *competition) nearest(block, w *simd.Matrix) (winners []int32, distances []float32) {
	c.Table(&c.table, block, w)
	indices, distances := c.search.Nearest(&c.table)
	for i, index := range indices {
		c.winners[i] = int32(index)
	}
	return c.winners[:block.Rows], distances
}

// measure is nearest with exact distances.
func (c *competition) measure(block, w *simd.Matrix) (winners []int32, distances []float32) {
	winners, _ = c.nearest(block, w)
	return winners, c.distancesTo(block, w, winners)
}

// distancesTo returns the exact distance from each row to its winner, and leaves its gradient in differences.
func (c *competition) distancesTo(block, w *simd.Matrix, winners []int32) []float32 {
	simd.SubtractRows(c.differences.Resize(block.Rows, block.Cols), block, w, winners)
	c.Measure(c.values[:], &c.differences, winners)
	return c.values[:block.Rows]
}

// root turns a distance into the value of its norm.
func (c *competition) root(d float32) float32 {
	switch {
	case !(d > 0):
		return 0
	case c.power == 2:
		return float32(math.Sqrt(float64(d)))
	case c.power == 1:
		return d
	}
	return float32(min(simd.Pow64(float64(d), 1/c.power), distance.Max))
}

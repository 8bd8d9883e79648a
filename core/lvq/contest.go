package lvq

import (
	"math"

	"github.com/hebb-ml/hebb/core/norm"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/simd"
)

// blockRows is how many rows meet the prototypes at a time. Their table stays in the cache, and is
// narrow enough that simd.AddMul sums each entry in one order, whatever the number of rows.
const blockRows = 64

// contest finds the prototypes that win a block of mapped rows, and what the rule makes of them.
type contest struct {
	options *option.Set
	// The exact distance picks the winners. The cost is of its smooth form, if it needs one.
	exact, smooth distance
	smoothed      bool
	smoothing     norm.Smoothing
	power         float64 // to which the distance raises its norm
	rule          glvq
	classic       *classic // nil, unless one of those rules moves the prototypes
	gauge

	table      simd.Matrix
	labels     [blockRows]float32
	own, rival side
	cost       [blockRows]float32

	least, place [blockRows]float32
}

// side describes, for each row, the nearest prototype of its own class or of the others.
type side struct {
	winner   [blockRows]int32
	distance [blockRows]float32
	weight   [blockRows]float32 // ∂cost/∂distance
	fade     [blockRows]float32 // the slope of a kernel
	gradient simd.Matrix        // of the cost in A(v − w)
}

// newContest returns the contest for a codebook, on data of cols columns. The rank must be settled.
func newContest(o *option.Set, b *codebook, cols int) *contest {
	c := &contest{options: o}
	c.smoothed, c.smoothing.Soft = o.P <= 1 || math.IsInf(o.P, 1) || o.Kernel == "laplacian", o.Smoothing == "soft"
	rows, cols := mappedShape(o, cols)
	build := func(smoothing *norm.Smoothing) distance {
		n := norm.Distance(o, rows, cols, smoothing)
		c.power = n.Power()
		if o.Relevance == localRelevance {
			return &local{distance: newDistance(n, cols), book: b, width: cols}
		}
		return newDistance(n, rows*cols)
	}
	c.exact, c.smooth = build(nil), build(&c.smoothing)
	c.rule = glvq{identity: o.Transfer == "identity", sharper: float32(max(1, 2/c.power))}
	c.classic = newClassic(o, c.power)
	return c
}

// play judges the mapped rows y, whose classes are in labels.
func (c *contest) play(y *simd.Matrix, b *codebook) {
	c.exact.table(&c.table, y, &b.mapped)
	simd.Winners(c.own.winner[:], c.rival.winner[:], &c.table, b.classes, c.labels[:])
	sides, n := [...]*side{&c.own, &c.rival}, simd.Pad(y.Rows)
	c.sharpen()
	for _, s := range sides {
		simd.SubtractRows(s.gradient.Resize(y.Rows, y.Cols), y, &b.mapped, s.winner[:])
		c.smooth.measure(s.distance[:], &s.gradient, s.winner[:])
		if s.weight = s.distance; c.gamma > 0 {
			saturate(s.weight[:y.Rows], s.fade[:], c.gamma)
		}
	}
	c.rule.weigh(c.cost[:n], c.own.weight[:n], c.rival.weight[:n])
	clear(c.cost[y.Rows:])
	for _, s := range sides {
		if c.gamma > 0 {
			simd.MulElem(s.weight[:n], s.weight[:n], s.fade[:n])
		}
		simd.ScaleRows(&s.gradient, s.weight[:])
	}
}

// nearest returns, for each row of y, the nearest row of u.
func (c *contest) nearest(y, u *simd.Matrix) []int32 {
	c.exact.table(&c.table, y, u)
	simd.ArgMin(c.least[:], c.place[:], &c.table)
	for i, place := range c.place[:y.Rows] {
		c.own.winner[i] = int32(place)
	}
	return c.own.winner[:y.Rows]
}

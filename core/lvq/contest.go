package lvq

import "github.com/hebb-ml/hebb/core/kernel"

// blockRows is how many rows meet the prototypes at a time. Their table stays in the cache, and is
// narrow enough that kernel.AddMul sums each entry in one order, whatever the number of rows.
const blockRows = 64

// contest finds the prototypes that win a block of mapped rows, and what the rule makes of them.
type contest struct {
	distance distance
	rule     rule

	table      kernel.Matrix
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
	gradient kernel.Matrix      // of the cost in A(v − w)
}

func newContest() *contest { return &contest{distance: new(euclidean), rule: glvq{}} }

// play judges the mapped rows y, whose classes are in labels.
func (c *contest) play(y *kernel.Matrix, b *codebook) {
	c.distance.table(&c.table, y, &b.mapped)
	kernel.Winners(c.own.winner[:], c.rival.winner[:], &c.table, b.classes, c.labels[:])
	sides, n := [...]*side{&c.own, &c.rival}, kernel.Pad(y.Rows)
	for _, s := range sides {
		kernel.SubtractRows(s.gradient.Resize(y.Rows, y.Cols), y, &b.mapped, s.winner[:])
		c.distance.measure(s.distance[:], &s.gradient)
		s.weight = s.distance
	}
	c.rule.weigh(c.cost[:n], c.own.weight[:n], c.rival.weight[:n])
	clear(c.cost[y.Rows:])
	for _, s := range sides {
		kernel.ScaleRows(&s.gradient, s.weight[:])
	}
}

// nearest returns, for each row of y, the nearest row of u.
func (c *contest) nearest(y, u *kernel.Matrix) []int32 {
	c.distance.table(&c.table, y, u)
	kernel.Least(c.least[:], c.place[:], &c.table)
	for i, place := range c.place[:y.Rows] {
		c.own.winner[i] = int32(place)
	}
	return c.own.winner[:y.Rows]
}

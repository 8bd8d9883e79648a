package vq

import (
	"math/rand/v2"

	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/simd"
)

// seed returns at most k of the first examples, far apart. For each it draws a few with a chance in proportion to
// their distance from those before, and keeps the one that lowers the cost most (greedy k-means++; Arthur and
// Vassilvitskii, 2007).
func (l *learner) seed(d examples, k int, random *rand.Rand, run *learn.Run) *simd.Matrix {
	const candidates, rowsEach, leastRows, manyValues = 4, 16, 512, 1 << 16
	d = d.part(0, max(rowsEach*k, leastRows, manyValues/(d.x.Stride+k)))
	a := &l.arena
	x := a.matrix(len(d.order), d.x.Cols).Gather(d.x, d.order)
	weights, least, gaps := a.vector(x.Rows), a.vector(x.Rows), a.vector(x.Rows)
	for i := range x.Rows {
		weights[i] = d.weight(i)
	}
	w := a.matrix(min(k, x.Rows), x.Cols)
	chances := d.chances(a.float64s(x.Rows), nil)
	distances := a.matrix(candidates, x.Rows)
	drawn := a.matrix(candidates, x.Cols)
	picks := a.int32s(candidates)
	for p := range w.Rows {
		for c := range picks {
			picks[c] = int32(chances.draw(random))
		}
		drawn.Gather(x, picks)
		for from := 0; from < x.Rows; from += blockRows {
			l.Table(&l.table, l.view(x, from), drawn)
			for c := range picks {
				copy(distances.Row(c)[from:], l.table.Row(c)[:l.table.Cols])
			}
		}
		best, bestCost := 0, float32(0)
		for c, pick := range picks {
			row := distances.Row(c)
			row[pick] = 0
			if p > 0 { // the lesser of a and b is (a + b − |a − b|)/2
				simd.Axpby(gaps, 0.5, row, -0.5, least)
				simd.Abs(gaps, gaps)
				simd.Axpby(row, 0.5, row, 0.5, least)
				simd.AddScaled(row, -1, gaps)
			}
			if cost := simd.Dot(row, weights); c == 0 || cost < bestCost {
				best, bestCost = c, cost
			}
		}
		copy(w.Row(p), drawn.Row(best))
		simd.Abs(least, distances.Row(best))
		d.chances(chances, least)
		run.AddWork(x.Rows * (candidates*l.Flops(x.Cols) + 200))
	}
	return w
}

package vq

import (
	"cmp"
	"math"

	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/simd"
)

// descend lowers the cost of prototypes under a norm whose centre is not the mean, such as l1, whose centre is the
// median. Each value has a step of its own, which grows while its gradient keeps its sign (Rprop; Riedmiller and
// Braun, 1993). That needs no rate, and is not troubled by a norm's kinks.
func (l *learner) descend(d examples, w *simd.Matrix, run *learn.Run) {
	const rounds, rowsEach, leastRows, firstStep, longer, shorter = 24, 32, 2048, 0.05, 1.2, 0.5
	d = d.part(0, max(rowsEach*w.Rows, leastRows))
	descent := l.arena.matrix(w.Rows, w.Cols) // minus the gradient
	previous := l.arena.matrix(w.Rows, w.Cols)
	steps := l.arena.matrix(w.Rows, w.Cols)
	std := float32(math.Sqrt(l.input.Variance() / float64(w.Cols)))
	for p := range w.Rows {
		for j := range w.Cols {
			steps.Set(p, j, firstStep*std)
		}
	}
	best, bestCost := l.arena.clone(w), math.Inf(1)
	for range cmp.Or(l.options.Epochs, rounds) + 1 {
		clear(descent.Data)
		cost := 0.0
		for from := 0; from < len(d.order); from += blockRows {
			winners, distances := l.measure(d.block(&l.block, from), w)
			for i, winner := range winners {
				cost += float64(d.weight(from+i) * distances[i])
				simd.AddScaled(descent.Row(int(winner)), d.weight(from+i), l.differences.Row(i))
			}
			run.AddWork(len(winners) * (w.Rows + 4) * l.Flops(w.Cols))
		}
		if cost < bestCost {
			bestCost = cost
			copy(best.Data, w.Data)
		}
		for at, g := range descent.Data {
			switch agreement := float64(g) * float64(previous.Data[at]); {
			case agreement > 0:
				steps.Data[at] *= longer
			case agreement < 0:
				steps.Data[at] *= shorter
				descent.Data[at] = 0
				continue
			}
			if g > 0 {
				w.Data[at] += steps.Data[at]
			} else if g < 0 {
				w.Data[at] -= steps.Data[at]
			}
		}
		descent, previous = previous, descent
		run.Steps++
		run.AddWork(200 * len(w.Data))
	}
	copy(w.Data, best.Data)
}

package lvq

import (
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/simd"
)

// Score is a row's distance from its nearest prototype, over the usual one. The learned distance
// ignores whatever does not part the classes, so the Euclidean one is tried too, and the larger counts.
func (l *learner) Score(z *simd.Matrix) learn.Answer {
	return learn.Answer{Values: l.eachBlock(z, 1, (*learner).fillScores), Unit: 1}
}

func (l *learner) fillScores(first int) {
	const floor, ceiling = 1e-12, 1e30 // for a model whose rows all lie on its prototypes
	places, least := l.winners(l.distances(&l.rows))
	for i, place := range places {
		learned := float64(least[i]) / max(l.trust.reach, floor)
		plain := l.plainDistance(l.rows.Row(i), int(place)) / max(l.trust.plainReach, floor)
		l.answer.Set(first+i, 0, float32(min(max(learned, plain), ceiling)))
	}
}

// plainDistance is the squared Euclidean distance from z to prototype p.
func (l *learner) plainDistance(z []float32, p int) float64 {
	gap := l.trust.gap.Resize(1, l.w.Cols).Data
	simd.Axpby(gap, 1, z, -1, l.w.Row(p))
	return float64(simd.Dot(gap, gap))
}

// probe copies some rows of a fit, before it moves them to its own coordinates.
func (f *fit) probe() *simd.Matrix {
	const mostRows, mostValues = 256, 1 << 18
	d := f.data
	return new(simd.Matrix).Gather(d.x, d.order[:min(d.x.Rows, mostRows, max(8, mostValues/d.x.Cols))])
}

// measureReach sets the usual distances from some rows.
func (l *learner) measureReach(rows *simd.Matrix, addWork func(int)) {
	for from := 0; from < rows.Rows; from += blockRows {
		block := rows.Slice(from, min(from+blockRows, rows.Rows))
		places, least := l.winners(l.distances(block))
		for i, place := range places {
			l.trust.reach += float64(max(least[i], 0)) / float64(rows.Rows)
			l.trust.plainReach += l.plainDistance(block.Row(i), int(place)) / float64(rows.Rows)
		}
		addWork(100 * len(block.Data))
	}
}

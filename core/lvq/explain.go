package lvq

import (
	"math"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/simd"
)

// Explain names each row's winner and rival, and splits the gap between their distances among the columns.
func (l *learner) Explain(z *simd.Matrix) learn.Answer {
	return learn.Answer{Values: l.eachBlock(z, data.ExplanationHead+z.Cols, (*learner).fillExplanations), Unit: 1}
}

func (l *learner) fillExplanations(first int) {
	var rivals [blockRows]int
	table := l.distances(&l.rows)
	places, _ := l.winners(table)
	for i, place := range places {
		l.answer.Set(first+i, 0, place)
		rivals[i] = -1
		for p, class := range l.classes {
			if class != l.classes[int(place)] && (rivals[i] < 0 || table.At(p, i) < table.At(rivals[i], i)) {
				rivals[i] = p
			}
		}
	}
	for i, rival := range rivals[:l.rows.Rows] {
		out, z := l.answer.Row(first+i), l.rows.Row(i)
		winner, shares := int(out[0]), out[data.ExplanationHead:][:l.w.Cols]
		clear(out[1:])
		near := l.apportion(shares, -1, z, winner)
		out[1], out[2] = float32(l.classes[winner]), near
		if rival < 0 {
			clear(shares)
			out[3], out[4], out[6] = -1, -1, 1
			continue
		}
		far := l.apportion(shares, 1, z, rival)
		out[3], out[4], out[5], out[6] = float32(rival), float32(l.classes[rival]), far, max(0, margin(far, near))
		for j := range shares {
			if shares[j] /= far - near; !(far > near) {
				shares[j] = 0
			}
		}
	}
}

// apportion adds to shares each column's part of the distance from z to prototype p, times sign,
// and returns the distance. By Euler's theorem the terms Dⱼ·∂d/∂Dⱼ of a norm add up to a multiple of it.
func (l *learner) apportion(shares []float32, sign float32, z []float32, p int) float32 {
	gap := l.trust.gap.Resize(1, l.w.Cols)
	simd.Axpby(gap.Data, 1, z, -1, l.w.Row(p))
	gradient, distance := l.gradient(gap, p)
	simd.MulElem(gap.Data, gap.Data, gradient.Data)
	sum, even := simd.Sum(gap.Data), float32(0)
	if math.Abs(float64(sum)) < simd.Tiny { // a smoothed norm is not 0 at 0, and a kernel goes flat
		sum, even = 1, 1/float32(len(shares))
	}
	for j := range shares {
		shares[j] += sign * distance * (gap.Data[j]/sum + even)
	}
	return distance
}

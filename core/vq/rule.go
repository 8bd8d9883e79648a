package vq

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/simd"
)

// neighbourhood holds the memory of the rules that learn from one row at a time.
type neighbourhood struct {
	shares, distances []float32 // of each prototype
	zeros             []int32
	ranking           []uint64
	away, slopes      simd.Matrix
}

// radii gives the first and the last radius of the neighbourhood: λ for neural gas, and σ for a map.
func (l *learner) radii(k int) (first, last float64) {
	if l.options.Rule == som {
		return max(1, float64(max(l.options.Grid[0], l.options.Grid[1]))/2), 0.5
	}
	return float64(k) / 2, 0.01
}

// compete measures a row against the prototypes w, sets each one's share h of the update, and returns the winner.
//
//	kmeans      h = 1 for the winner alone (MacQueen, 1967)
//	neural-gas  h = exp(−rank/λ) (Martinetz and Schulten, 1991)
//	som         h = exp(−g²/2σ²), for the distance g from the winner on the grid (Kohonen, 1982)
func (l *learner) compete(z []float32, w *simd.Matrix, radius float64) (winner int) {
	if len(l.zeros) != w.Rows {
		simd.NewVectors(w.Rows, &l.shares, &l.distances)
		l.zeros = make([]int32, w.Rows)
		l.ranking = make([]uint64, w.Rows)
	}
	row := simd.AsRow(z, w.Cols)
	simd.SubtractRows(l.away.Resize(w.Rows, w.Cols), w, &row, l.zeros)
	copy(l.slopes.Resize(w.Rows, w.Cols).Data, l.away.Data)
	l.Measure(l.distances, &l.slopes, l.zeros)
	for p, d := range l.distances[:w.Rows] {
		if d < l.distances[winner] {
			winner = p
		}
	}
	switch l.options.Rule {
	case neuralGas:
		for p := range l.ranking {
			l.ranking[p] = uint64(math.Float32bits(l.distances[p]))<<32 | uint64(p)
		}
		slices.Sort(l.ranking)
		for rank, key := range l.ranking {
			l.shares[uint32(key)] = float32(rank)
		}
		simd.Exp(l.shares, float32(-1/radius), l.shares, 0)
	case som:
		cols := l.options.Grid[1]
		for p := range w.Rows {
			down, across := p/cols-winner/cols, p%cols-winner%cols
			l.shares[p] = float32(down*down + across*across)
		}
		simd.Exp(l.shares, float32(-0.5/(radius*radius)), l.shares, 0)
	default:
		clear(l.shares)
		l.shares[winner] = 1
	}
	return winner
}

// attract moves prototype p toward the row z of the latest compete, by Δw = rate·h·(z − w).
func (l *learner) attract(w *simd.Matrix, p int, rate float32) {
	const negligible = 1e-7
	if step := rate * l.shares[p]; step >= negligible {
		simd.AddScaled(w.Row(p), -step, l.away.Row(p))
	}
}

// anneal runs a rule on one example at a time, while the rate and the neighbourhood shrink geometrically.
func (l *learner) anneal(d examples, w *simd.Matrix, random *rand.Rand, run *learn.Run) {
	const firstRate, rateFall, stepsEach, leastSteps, enoughRows = 0.5, 0.01, 200, 2000, 50000
	rows := len(d.order)
	steps := int64(max(stepsEach*w.Rows, leastSteps, min(rows, enoughRows)))
	if l.options.Epochs > 0 {
		steps = int64(l.options.Epochs) * int64(rows)
	}
	var chances cumulative
	if d.weights != nil {
		chances = d.chances(make(cumulative, rows), nil)
	}
	rate := cmp.Or(l.options.Rate, firstRate)
	radius, lastRadius := l.radii(w.Rows)
	rateFactor := simd.Pow64(rateFall, 1/float64(steps))
	radiusFactor := simd.Pow64(lastRadius/radius, 1/float64(steps))
	for step := range steps {
		i := int(step % int64(rows))
		if chances != nil {
			i = chances.draw(random)
		}
		l.compete(d.x.Row(int(d.order[i])), w, radius)
		for p := range w.Rows {
			l.attract(w, p, float32(rate))
		}
		rate *= rateFactor
		radius *= radiusFactor
		run.Steps++
		run.AddWork(w.Rows * (4*l.Flops(w.Cols) + 1000))
	}
}

package alarm

import (
	"github.com/hebb-ml/hebb/core/program"
	"github.com/hebb-ml/hebb/core/simd"
)

// leastMean keeps the score finite for a model whose rows all lay on its prototypes.
const leastMean = 1e-12

// Novelty holds the mean distance from a row to its nearest prototype, by two measures. A learned distance
// ignores whatever does not help to predict, so the Euclidean one is measured too.
type Novelty struct {
	Learned, Euclidean float64
}

// Score divides a row's two distances by their means, and returns the larger ratio.
func (n *Novelty) Score(learned, euclidean float64) float64 {
	return min(max(learned/max(n.Learned, leastMean), euclidean/max(n.Euclidean, leastMean)), greatestScore)
}

// Lower adds Score to a program, given a row's learned distances from the prototypes w.
func (n *Novelty) Lower(p *program.Program, row, distances program.Value, w *simd.Matrix) program.Value {
	nearest := p.Row(program.NewMatrix(w), p.Reduce(program.ArgMin, distances))
	learned := p.With(program.Div, p.Reduce(program.Least, distances), max(n.Learned, leastMean))
	euclidean := p.With(program.Div, p.SquaredLength(p.Each(program.Sub, row, nearest)), max(n.Euclidean, leastMean))
	return p.With(program.Min, p.Each(program.Max, learned, euclidean), greatestScore)
}

// Add takes a row's distances into the means with the weight alpha, or wholly if there are none yet.
func (n *Novelty) Add(learned, euclidean, alpha float64) {
	if n.Learned == 0 && n.Euclidean == 0 {
		alpha = 1
	}
	n.Learned += float64(alpha * (max(learned, 0) - n.Learned))
	n.Euclidean += float64(alpha * (euclidean - n.Euclidean))
}

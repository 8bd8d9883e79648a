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
	return larger(learned/usable(n.Learned), euclidean/usable(n.Euclidean))
}

// Scores writes the Score of each pair of distances to the first column of dst, from row first on.
func (n *Novelty) Scores(dst *simd.Matrix, first int, learned, euclidean []float32) {
	learnedMean, euclideanMean := usable(n.Learned), usable(n.Euclidean)
	scores, stride := dst.Data[first*dst.Stride:], dst.Stride
	for i, square := range euclidean[:len(learned)] {
		scores[i*stride] = float32(larger(float64(learned[i])/learnedMean, float64(square)/euclideanMean))
	}
}

// larger is the larger ratio, up to greatestScore. In WebAssembly, comparisons are cheaper than min and max.
func larger(a, b float64) float64 {
	if b > a {
		a = b
	}
	if a > greatestScore {
		return greatestScore
	}
	return a
}

// usable raises a mean to leastMean.
func usable(mean float64) float64 {
	if mean < leastMean {
		return leastMean
	}
	return mean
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

package lvq

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/hebb-ml/hebb/core/kernel"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/option"
)

// plainCost is the GLVQ cost from its definition, in float64.
func plainCost(t *descent) (cost float64) {
	x, weights := t.data.x, t.metric.weights()
	_, full := t.metric.(*matrix)
	for i, label := range t.data.labels {
		nearest := map[bool]float64{true: math.Inf(1), false: math.Inf(1)}
		for p, class := range t.classes {
			mapped := make([]float64, x.Cols)
			for at := range weights.Rows * x.Cols {
				r, j := at/x.Cols, at%x.Cols
				term := float64(weights.At(r, j)) * (float64(x.At(i, j)) - float64(t.w.At(p, j)))
				if !full {
					r = j
				}
				mapped[r] += term
			}
			d := 0.0
			for _, value := range mapped {
				d += value * value
			}
			nearest[class == label] = min(nearest[class == label], d)
		}
		cost += 1 / (1 + math.Exp(-slope*(nearest[true]-nearest[false])/(nearest[true]+nearest[false])))
	}
	return cost
}

func checkGradient(t *testing.T, d *descent, name string, x, gradient *kernel.Matrix) {
	t.Helper()
	for at := range x.Rows * x.Cols {
		i, j := at/x.Cols, at%x.Cols
		value := x.At(i, j)
		above, below := value+1e-6, value-1e-6
		x.Set(i, j, above)
		rise := plainCost(d)
		x.Set(i, j, below)
		rise -= plainCost(d)
		x.Set(i, j, value)
		if want, got := rise/float64(above-below), float64(gradient.At(i, j)); math.Abs(got-want) > 1e-3*(1+math.Abs(want)) {
			t.Errorf("%s (%d, %d): the gradient is %g, but finite differences give %g", name, i, j, got, want)
		}
	}
}

func TestGradientsMatchFiniteDifferences(t *testing.T) {
	for _, c := range []struct {
		relevance  string
		rank, cols int
	}{{noRelevance, 0, 5}, {diagonalRelevance, 0, 7}, {matrixRelevance, 6, 6}, {matrixRelevance, 2, narrowCols + 3}} {
		t.Run(c.relevance, func(t *testing.T) {
			random, labels := rand.New(rand.NewPCG(1, 0)), make([]int32, blockRows+7)
			for i := range labels {
				labels[i] = int32(i % 3)
			}
			b := &codebook{w: linalg.Random(random, 5, c.cols), classes: []int32{0, 1, 2, 0, 1}, metric: newRelevance(c.relevance, c.rank, c.cols)}
			weights := b.metric.weights()
			if b.metric.learns() {
				copy(weights.Data, linalg.Random(random, weights.Rows, c.cols).Data)
				b.metric.changed()
			}
			data := newExamples(linalg.Random(random, len(labels), c.cols), labels, &option.Set{Seed: new(1)}, new(learn.Run))
			d := newDescent(data, b, nil)
			if got, want := d.differentiate(data.order), plainCost(d); math.Abs(got-want) > 1e-4*want {
				t.Errorf("the cost is %g, want %g", got, want)
			}
			checkGradient(t, d, "prototype", b.w, &d.prototypes.gradient)
			if b.metric.learns() {
				checkGradient(t, d, "weight", weights, &d.weights.gradient)
			}
		})
	}
}

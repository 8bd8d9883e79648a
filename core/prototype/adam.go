package prototype

import (
	"math"

	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/relevance"
	"github.com/hebb-ml/hebb/core/simd"
)

// Adam holds the gradient of one matrix, and descends it by the method of Kingma and Ba (2015).
type Adam struct {
	// Gradient is the sum since the last update, which clears it.
	Gradient simd.Matrix

	mean, square  simd.Matrix
	updates       int64
	rates         simd.Matrix
	shortAverages bool // the moving averages of the gradient and of its square decay three times as fast
}

// NewAdam returns the state for a matrix of the same shape as like.
func NewAdam(like *simd.Matrix) (a Adam) {
	a.reset(like)
	return a
}

func (a *Adam) reset(like *simd.Matrix) {
	a.updates = 0
	for _, m := range [...]*simd.Matrix{&a.Gradient, &a.mean, &a.square} {
		clear(m.Resize(like.Rows, like.Cols).Data)
	}
}

// update moves each entry of x by about the entry of a.rates for its column.
func (a *Adam) update(x *simd.Matrix) {
	meanAlpha, squareAlpha := float32(0.1), float32(0.01)
	if a.shortAverages {
		meanAlpha, squareAlpha = 0.3, 0.03
	}
	a.updates++
	// The first updates use plain averages, which replaces the usual bias correction.
	early := 1 / float32(a.updates)
	simd.Adam(x, &a.Gradient, &a.mean, &a.square, max(meanAlpha, early), max(squareAlpha, early), a.rates.Data)
}

// updatePrototypes uses a rate relative to each column's standard deviation. A longer step would
// take a prototype far out of the data along directions of little variance.
func (a *Adam) updatePrototypes(w *simd.Matrix, rate float64, std []float32) {
	simd.Scale(a.rates.Resize(1, w.Cols).Data, float32(rate), std)
	a.update(w)
}

// UpdateMap updates a learned map, at a rate relative to the size of its entries, and normalises it.
func (a *Adam) UpdateMap(m relevance.Map, rate float64) {
	if !m.Learns() {
		return
	}
	weights := m.Weights()
	entryRate := float32(min(rate, 0.5) / math.Sqrt(float64(weights.Rows*weights.Cols)))
	for j := range a.rates.Resize(1, weights.Cols).Cols {
		a.rates.Data[j] = entryRate
	}
	a.update(weights)
	m.Normalize()
}

// Serialize saves or loads the state, for a matrix of the same shape as like.
func (a *Adam) Serialize(in *archive.Archive, like *simd.Matrix) {
	in.Matrix("lvq.gradient", &a.Gradient, like.Rows, like.Cols)
	in.Matrix("lvq.gradient_mean", &a.mean, like.Rows, like.Cols)
	in.Matrix("lvq.gradient_square", &a.square, like.Rows, like.Cols)
	in.Count("lvq.updates", &a.updates)
}

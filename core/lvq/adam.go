package lvq

import (
	"math"

	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/simd"
)

// adam sums the gradient of one matrix, and descends it by Adam (Kingma and Ba, 2015).
type adam struct {
	gradient, mean, square simd.Matrix
	updates                int64
	rates                  simd.Matrix
}

func newAdam(like *simd.Matrix) (a adam) {
	for _, m := range []*simd.Matrix{&a.gradient, &a.mean, &a.square} {
		m.Resize(like.Rows, like.Cols)
	}
	return a
}

// descend moves each entry of x by about the entry of a.rates for its column, and clears the gradient.
func (a *adam) descend(x *simd.Matrix) {
	const meanShare, squareShare = 0.1, 0.01
	a.updates++
	// Plain averages at first do the work of the usual correction for starting at zero.
	early := 1 / float32(a.updates)
	simd.Adam(x, &a.gradient, &a.mean, &a.square, max(meanShare, early), max(squareShare, early), a.rates.Data)
}

// descendPrototypes is descend at a rate relative to each column's spread. A longer stride would
// take a prototype far out of the data along its faint directions.
func (a *adam) descendPrototypes(w *simd.Matrix, rate float64, spreads []float32) {
	simd.Scale(a.rates.Resize(1, w.Cols).Data, float32(rate), spreads)
	a.descend(w)
}

// descendMap is descend for a relevance map, with a rate relative to the size of its entries.
func (a *adam) descendMap(r relevance, rate float64) {
	if weights := r.weights(); r.learns() {
		each := float32(min(rate, 0.5) / math.Sqrt(float64(weights.Rows*weights.Cols)))
		for j := range a.rates.Resize(1, weights.Cols).Cols {
			a.rates.Data[j] = each
		}
		a.descend(weights)
		r.normalize()
	}
}

func (a *adam) serialize(in *archive.Archive, like *simd.Matrix) {
	in.Matrix("lvq.gradient", &a.gradient, like.Rows, like.Cols)
	in.Matrix("lvq.gradient_mean", &a.mean, like.Rows, like.Cols)
	in.Matrix("lvq.gradient_square", &a.square, like.Rows, like.Cols)
	in.Count("lvq.updates", &a.updates)
}

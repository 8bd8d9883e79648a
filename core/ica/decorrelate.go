package ica

import (
	"math"

	"github.com/hebb-ml/hebb/core/simd"
)

// decorrelator performs symmetric decorrelation, which makes the units orthonormal and treats them all alike.
type decorrelator struct{ gram, change simd.Matrix }

// decorrelate replaces w by the nearest orthonormal rows, (w·wᵀ)^−½·w, and returns the work that
// took. It iterates w ← ½(3I − w·wᵀ)·w, which converges while no singular value reaches √3, and
// leaves none above 1. Scaling w up first hastens the small ones (Chen and Chow, 2014).
func (d *decorrelator) decorrelate(w *simd.Matrix) (flops int) {
	const maxGrowth = 2.5
	for iteration := range 60 {
		gram := simd.MulT(&d.gram, w, w)
		shortest := float32(1)
		flops += 4 * len(w.Data) * (w.Rows + 8)
		for i := range w.Rows {
			square := gram.At(i, i)
			gram.Set(i, i, square-1)
			if square < shortest {
				shortest = square
			}
		}
		// The Frobenius norm of w·wᵀ − I bounds how far a squared singular value is from 1.
		distance := simd.Length(gram.Data)
		growth := 1.0
		if least := float64(shortest); iteration > 0 && distance > 0.5 {
			growth = min(maxGrowth, 3/(1+least+least*least))
		} else if distance > 1 {
			growth = 2 / (1 + distance)
		}
		root := math.Sqrt(growth)
		simd.Axpby(w.Data, float32(root*(3-growth)/2), w.Data, float32(-root*growth/2), simd.Mul(&d.change, gram, w).Data)
		if distance < 1e-3 {
			break
		}
	}
	return flops
}

// decorrelateDirections normalises the rows of w first, so that their lengths do not weight the result.
func (d *decorrelator) decorrelateDirections(w *simd.Matrix) (flops int) {
	for i := range w.Rows {
		simd.Normalize(w.Row(i))
	}
	return d.decorrelate(w)
}

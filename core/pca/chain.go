package pca

import (
	"math"

	"github.com/hebb-ml/hebb/core/hebbian"
	"github.com/hebb-ml/hebb/core/simd"
)

// amnesia weights row t as t², since early rows met weights that were still wrong.
const amnesia = 2

// stepChain is covariance-free incremental PCA (Weng, Zhang and Hwang, 2003). Each unit keeps λ·w as
// a running mean of O·v, and passes on what it leaves of v:
//
//	λ·w ← (1 − g)·λ·w + g·O·v,  v ← v − (v·w)·w
//
// That is Sanger's rule with each unit's rate set by its own variance. The new length and response
// follow from three scalars, so a unit takes one pass over its weights.
func (l *learner) stepChain(v []float32) {
	if l.W.Rows == 0 {
		l.Adopt(l.Orthonormal(l.Guess()))
	}
	l.Changed()
	gain := (1 + amnesia) / (float64(l.Input.Count) + amnesia)
	if gain < hebbian.MinAlpha || l.Options.Forget > 0 { // max is a call in WebAssembly
		gain = max(gain, l.Input.Alpha(), hebbian.MinAlpha)
	}
	units := l.W.Rows
	// Lengths are tracked, not measured, so each unit in turn is cleared of rounding.
	if turn := int(l.Input.Count % int64(8*units)); turn < units {
		simd.Normalize(l.W.Row(turn))
	}
	w := l.W.Row(0)
	square, response := float64(simd.Dot(v, v)), float64(simd.Dot(w, v))
	measured, whole := square, square
	l.TrackSquare(square, gain)
	for i := range units {
		next := l.W.Row(min(i+1, units-1))
		keep, take := (1-gain)*l.Variance[i], gain*response
		if keep == 0 && square > 1e-12*whole {
			take = math.Copysign(gain*math.Sqrt(square), response) // a unit begins as the first row that reaches it
		}
		variance := math.Sqrt(keep*keep + 2*keep*take*response + take*take*square)
		a, b := 1.0, 0.0
		if variance > simd.Tiny && (keep > 0 || square > 1e-12*whole) {
			a, b, l.Variance[i] = keep/variance, take/variance, variance
		}
		along := a*response + b*square
		response = float64(simd.Deflate(w, v, next, float32(a), float32(b), float32(along)))
		if square -= along * along; square < measured/64 { // too few digits are left
			square = float64(simd.Dot(v, v))
			measured = square
		}
		w = next
	}
}

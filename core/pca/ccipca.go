package pca

import (
	"math"

	"github.com/hebb-ml/hebb/core/simd"
)

// amnesia weights row t as t², since early rows met weights that were still wrong.
const amnesia = 2

// stepCCIPCA is candid covariance-free incremental PCA (Weng, Zhang and Hwang, 2003). Each unit keeps λ·w as
// a running mean of O·v, and passes on what it leaves of v:
//
//	λ·w ← (1 − α)·λ·w + α·O·v,  v ← v − (v·w)·w
//
// That is Sanger's rule with each unit's rate set by its own variance. The new length and response
// follow from three scalars, so a unit takes one pass over its weights.
func (l *learner) stepCCIPCA(v []float32) {
	if l.W.Rows == 0 {
		l.SetWeights(l.Orthonormal(l.InitialWeights()))
	}
	l.Invalidate()
	alpha := (1 + amnesia) / (float64(l.Input.Count) + amnesia)
	if alpha < l.minAlpha { // max is a call in WebAssembly
		alpha = l.minAlpha
	}
	units := l.W.Rows
	// Lengths are computed from scalars, so rounding errors build up. Each unit in turn is normalised again.
	if turn := int(l.Input.Count % int64(8*units)); turn < units {
		simd.Normalize(l.W.Row(turn))
	}
	w := l.W.Row(0)
	square := float64(simd.Dot(v, v))
	response := float64(simd.Dot(w, v))
	measured := square
	rowSquare := square
	l.TrackSquare(square, alpha)
	for i := range units {
		next := l.W.Row(min(i+1, units-1))
		keep := (1 - alpha) * l.Variance[i]
		take := alpha * response
		if keep == 0 && square > 1e-12*rowSquare {
			// A unit starts as the first row that reaches it.
			take = math.Copysign(alpha*math.Sqrt(square), response)
		}
		variance := math.Sqrt(keep*keep + 2*keep*take*response + take*take*square)
		a := 1.0
		b := 0.0
		if variance > simd.Tiny && (keep > 0 || square > 1e-12*rowSquare) {
			a = keep / variance
			b = take / variance
			l.Variance[i] = variance
		}
		newResponse := a*response + b*square
		response = float64(simd.Deflate(w, v, next, float32(a), float32(b), float32(newResponse)))
		square -= newResponse * newResponse
		if square < measured/64 { // cancellation has left too few digits
			square = float64(simd.Dot(v, v))
			measured = square
		}
		w = next
	}
}

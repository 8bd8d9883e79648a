package relevance

import "github.com/hebb-ml/hebb/core/simd"

// Evener draws the singular values of a map toward one another. Descent without end would leave the map only
// the few directions that happen to separate its rows (Schneider et al., 2010). The zero value is ready to use.
type Evener struct{ gram, cube simd.Matrix }

// Step takes a step whose size is below 1. It leaves a map without free axes as it is.
func (e *Evener) Step(m Map, size float32) {
	axes := m.FreeAxes()
	weights := m.Weights()
	for from := 0; axes > 0 && from < weights.Rows; from += axes {
		omega := weights.Slice(from, from+axes)
		simd.MulT(&e.gram, omega, omega)
		simd.Mul(&e.cube, &e.gram, omega)
		// The length of the Gram matrix is at least its largest eigenvalue, so no singular value changes sign.
		if largest := simd.Length(e.gram.Data); largest > simd.Tiny {
			simd.AddScaled(omega.Data, -size/float32(largest), e.cube.Data)
		}
	}
	m.Normalize()
}

package pca

import (
	"math"

	"github.com/hebb-ml/hebb/core/hebbian"
	"github.com/hebb-ml/hebb/core/simd"
)

// nonlinear is Sanger's rule with tanh(O) for O (H 3.3.25), which brings in higher-order statistics.
var nonlinear = hebbian.Rule{Update: oja.Update, Coupling: hebbian.Ordered, Nonlinearity: scaledTanh, Separated: true}

// scaledTanh is s·tanh(O/s), where s² is the columns' mean variance, so that the result does not depend
// on the data's units. On z-scored data, or at a given rate, s is 1.
func scaledTanh(l *hebbian.Layer, responses *simd.Matrix) {
	std := 1.0
	if !l.Options.Literal() {
		std = max(math.Sqrt(l.Input.Variance()/float64(l.Input.Cols)), simd.Tiny)
	}
	simd.Tanh(responses.Data, float32(1/std), responses.Data)
	simd.Scale(responses.Data, float32(std), responses.Data)
}

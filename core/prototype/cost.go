package prototype

import (
	"github.com/hebb-ml/hebb/core/distance"
	"github.com/hebb-ml/hebb/core/simd"
)

// sigmoidSlope is the steepness of the sigmoid.
const sigmoidSlope = 10

// marginCost is the cost f(μ) of GLVQ (Sato and Yamada, 1995), where μ is the Margin of a row. The
// function f is a sigmoid, or the identity.
type marginCost struct {
	identity bool
	// steepness multiplies the slope. A low power of a norm gives small margins, and a sigmoid that
	// never flattened on them would drive the prototypes apart without end.
	steepness float32
}

// evaluate sets cost, and replaces d⁺ in correct by ∂cost/∂d⁺ and d⁻ in incorrect by ∂cost/∂d⁻. The
// slices are padded.
func (m marginCost) evaluate(cost, correct, incorrect []float32) {
	for i := range cost {
		cost[i] = Margin(correct[i], incorrect[i])
	}
	if !m.identity {
		// f(μ) = (1 + tanh(steepness·slope·μ/2)/steepness)/2
		simd.Tanh(cost, m.steepness*sigmoidSlope/2, cost)
	}
	for i, t := range cost {
		// ∂μ/∂d⁺ = 2d⁻/(d⁺ + d⁻)², and ∂μ/∂d⁻ = −2d⁺/(d⁺ + d⁻)².
		plus, minus := correct[i], incorrect[i]
		inverse := 1 / (plus + minus + distance.Epsilon)
		factor := 2 * inverse
		if !m.identity {
			cost[i] = (1 + t/m.steepness) / 2
			factor = sigmoidSlope / 2 * (1 - t*t) * inverse
		}
		correct[i] = factor * (minus * inverse)
		incorrect[i] = -factor * (plus * inverse)
	}
}

// Margin is μ = (d⁺ − d⁻)/(d⁺ + d⁻), where d⁺ is a row's distance to the correct class and d⁻ to the
// nearest incorrect one. It lies between −1 and 1, and is negative if the row is classified correctly.
func Margin(correct, incorrect float32) float32 {
	return (correct - incorrect) / (correct + incorrect + distance.Epsilon)
}

// kernelDistances replaces each d by the kernel distance 2 − 2·exp(−γd) (Lange, 2019, 3.26), and sets
// slopes to its derivative. Both are divided by 2γ, which leaves μ as it is.
func kernelDistances(distances, slopes []float32, gamma float64) {
	for i, d := range distances {
		x := gamma * float64(d)
		kernel := simd.Exp64(-x)
		slopes[i] = float32(kernel)
		if x > 1e-8 {
			distances[i] = float32((1 - kernel) / gamma)
		}
	}
}

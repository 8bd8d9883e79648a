package lvq

import "github.com/hebb-ml/hebb/core/simd"

// slope is the steepness of the sigmoid.
const slope = 10

// glvq is the cost f(μ), μ = (d⁺ − d⁻)/(d⁺ + d⁻), where d⁺ is a row's distance to its own class and
// d⁻ to another (Sato and Yamada, 1995). The function f is a sigmoid, or the identity.
type glvq struct {
	identity bool
	// sharper multiplies the slope. A low power of a norm gives small margins, and a sigmoid that
	// never flattened on them would drive the prototypes apart without end.
	sharper float32
}

// weigh sets cost, and replaces own by ∂cost/∂d⁺ and rival by ∂cost/∂d⁻. The slices are padded.
func (g glvq) weigh(cost, own, rival []float32) {
	for i := range cost {
		cost[i] = margin(own[i], rival[i])
	}
	if !g.identity {
		simd.Tanh(cost, g.sharper*slope/2, cost) // f(μ) = (1 + tanh(sharper·slope·μ/2)/sharper)/2
	}
	for i, t := range cost {
		// ∂μ/∂d⁺ = 2d⁻/(d⁺ + d⁻)², and ∂μ/∂d⁻ = −2d⁺/(d⁺ + d⁻)².
		inverse := 1 / (own[i] + rival[i] + nearZero)
		steep := 2 * inverse
		if !g.identity {
			cost[i], steep = (1+t/g.sharper)/2, slope/2*(1-t*t)*inverse
		}
		own[i], rival[i] = steep*(rival[i]*inverse), -steep*(own[i]*inverse)
	}
}

// saturate replaces each d by the kernel distance 2 − 2·exp(−γd) (Lange, 2019, 3.26), and sets
// slopes to its derivative. Both are divided by 2γ, which leaves μ as it is.
func saturate(distances, slopes []float32, gamma float64) {
	for i, d := range distances {
		x := gamma * float64(d)
		fade := simd.Exp64(-x)
		if slopes[i] = float32(fade); x > 1e-8 {
			distances[i] = float32((1 - fade) / gamma)
		}
	}
}

// nearZero guards the sum of two distances, for a row that lies on prototypes of two classes.
const nearZero = 1e-32

// margin is μ: between −1 and 1, and negative where the row is classified rightly.
func margin(own, rival float32) float32 { return (own - rival) / (own + rival + nearZero) }

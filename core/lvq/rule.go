package lvq

import "github.com/hebb-ml/hebb/core/kernel"

// rule turns each row's distances d⁺, to its own class, and d⁻, to another, into a cost and the
// cost's derivatives. The slices are padded.
type rule interface {
	// weigh sets cost, and replaces own by ∂cost/∂d⁺ and rival by ∂cost/∂d⁻.
	weigh(cost, own, rival []float32)
}

// slope is the steepness of the sigmoid.
const slope = 10

// glvq is the cost f(μ), μ = (d⁺ − d⁻)/(d⁺ + d⁻), with a sigmoid f (Sato and Yamada, 1995).
type glvq struct{}

func (glvq) weigh(cost, own, rival []float32) {
	for i := range cost {
		cost[i] = margin(own[i], rival[i])
	}
	kernel.Tanh(cost, slope/2, cost) // f(μ) = (1 + tanh(slope·μ/2))/2
	for i, t := range cost {
		// ∂μ/∂d⁺ = 2d⁻/(d⁺ + d⁻)², and ∂μ/∂d⁻ = −2d⁺/(d⁺ + d⁻)².
		inverse := 1 / (own[i] + rival[i] + nearZero)
		steep := slope / 2 * (1 - t*t) * inverse
		cost[i], own[i], rival[i] = (1+t)/2, steep*(rival[i]*inverse), -steep*(own[i]*inverse)
	}
}

// nearZero guards the sum of two distances, for a row that lies on prototypes of two classes.
const nearZero = 1e-32

// margin is μ: between −1 and 1, and negative where the row is classified rightly.
func margin(own, rival float32) float32 { return (own - rival) / (own + rival + nearZero) }

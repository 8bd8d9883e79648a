package norm

import (
	"math"

	"github.com/hebb-ml/hebb/core/simd"
)

// Sobolev is N(x) = Σ_{a≤K} N₀(Dᵃx) (3.11), where D is the forward difference over the spacing. Each
// derivative is one value shorter than the last.
type Sobolev struct {
	base    Norm
	cols    int
	inverse float32 // 1/spacing
	// Each derivative and its gradient, with a vector of zeros either side so that shifted reads are safe.
	derivatives, gradients *simd.Matrix
}

const margin = 4

// NewSobolev returns the norm of order K over a base norm that acts value by value.
func NewSobolev(base Norm, cols, order int, spacing float64) *Sobolev {
	order = min(order, cols-1)
	width := simd.Pad(cols) + 2*margin
	return &Sobolev{base, cols, float32(1 / spacing), simd.NewMatrix(order+1, width), simd.NewMatrix(order+1, width)}
}

// Gradient is Σ (Dᵃ)ᵀ·∇N₀(Dᵃx), nested as in Horner's scheme.
func (n *Sobolev) Gradient(dst, x []float32) (value float64) {
	shifted := func(m *simd.Matrix, a, by int) []float32 { return m.Row(a)[margin+by:][:len(x)] }
	copy(shifted(n.derivatives, 0, 0), x)
	for a := range n.derivatives.Rows {
		derivative := shifted(n.derivatives, a, 0)
		if a > 0 {
			simd.Axpby(derivative, n.inverse, shifted(n.derivatives, a-1, 1), -n.inverse, shifted(n.derivatives, a-1, 0))
			derivative[n.cols-a] = 0
		}
		value += n.base.Gradient(shifted(n.gradients, a, 0), derivative)
	}
	for a := n.gradients.Rows - 1; a > 0; a-- {
		simd.AddAxpby(shifted(n.gradients, a-1, 0), n.inverse, shifted(n.gradients, a, -1), -n.inverse, shifted(n.gradients, a, 0))
	}
	copy(dst, shifted(n.gradients, 0, 0))
	return value
}

// Power is that of the base norm.
func (n *Sobolev) Power() float64 { return n.base.Power() }

func (n *Sobolev) flops() int { return n.derivatives.Rows * Flops(n.base, n.cols) }

// MinSpacing is the least spacing that keeps the derivatives within float32.
const MinSpacing = 1e-6

// BalancedSpacing returns the spacing at which the highest derivative of some rows is as large as their
// values, or 1 if it is zero. It overwrites the rows.
func BalancedSpacing(x *simd.Matrix, order int) float64 {
	order = min(order, x.Cols-1)
	values := simd.Length(x.Data)
	for i := range x.Rows {
		row := x.Row(i)
		for last := x.Cols - 1; last >= x.Cols-order; last-- {
			for j := range last {
				row[j] = row[j+1] - row[j]
			}
			row[last] = 0
		}
	}
	differences := simd.Length(x.Data)
	if order == 0 || differences <= MinSpacing*values {
		return 1
	}
	return math.Pow(differences/values, 1/float64(order))
}

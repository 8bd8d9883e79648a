package norm

import "github.com/hebb-ml/hebb/core/simd"

// Lp is N(x) = Σ |xᵢ|ᵖ (3.5).
type Lp struct{ P float64 }

// Gradient is sgn(x)·|x|^(p−1).
func (n Lp) Gradient(dst, x []float32) float64 {
	simd.SignedPow(dst, x, float32(n.P-1))
	return float64(simd.Dot(dst, x))
}

// Power is p.
func (n Lp) Power() float64 { return n.P }

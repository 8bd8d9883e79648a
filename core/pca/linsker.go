package pca

import (
	"cmp"

	"github.com/hebb-ml/hebb/core/hebbian"
	"github.com/hebb-ml/hebb/core/simd"
)

// linsker is Δw = η·(O·v + λ·(μ − Σwⱼ)·1), clipped to ±1 (H 3.3.13). For μ = 1 and a large λ, every
// weight but at most one ends at a bound, and they sum to 1.
var linsker = hebbian.Rule{
	Update:    updateLinsker,
	Curvature: func(u *hebbian.Unit) float64 { return u.Variance },
	Signed:    true,
	Bounded:   true,
}

func updateLinsker(u *hebbian.Unit) {
	mu := 1.0
	sum := float64(simd.Sum(u.W))
	if u.Options.Mu != nil {
		mu = *u.Options.Mu
	}
	strength := u.Rate * cmp.Or(u.Options.Lambda, 1000*u.Total*float64(u.Cols))
	u.Move(1, 0)
	shift := strength * (mu - sum)
	if u.Options.Rate == 0 || u.Options.Lambda == 0 {
		shift = implicitShift(u, strength, mu)
	}
	simd.Clip(u.W, u.W, float32(shift))
	clear(u.W[u.Cols:])
}

// implicitShift is the constraint's term in an implicit step, which takes the sum after the update.
// It is found by bisection. The implicit step
// has the same fixed points, and is stable however large λ is, where the plain step needs η < 1/(λ·n).
func implicitShift(u *hebbian.Unit, strength, mu float64) float64 {
	clipped := u.Scratch()
	bound := float64(simd.MaxAbs(u.W)) + 1
	low := -bound
	high := bound
	for high-low > 1e-7*bound {
		shift := (low + high) / 2
		simd.Clip(clipped, u.W, float32(shift))
		clear(clipped[u.Cols:])
		if shift < strength*(mu-float64(simd.Sum(clipped))) {
			low = shift
		} else {
			high = shift
		}
	}
	return (low + high) / 2
}

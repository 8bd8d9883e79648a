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
	Stiffness: func(u *hebbian.Unit) float64 { return u.Variance },
	Signed:    true,
	Bounded:   true,
}

func updateLinsker(u *hebbian.Unit) {
	mu, sum := 1.0, float64(simd.Sum(u.W))
	if u.Options.Mu != nil {
		mu = *u.Options.Mu
	}
	pull := u.Rate * cmp.Or(u.Options.Lambda, 1000*u.Total*float64(u.Cols))
	u.Move(1, 0)
	shift := pull * (mu - sum)
	if u.Options.Rate == 0 || u.Options.Lambda == 0 {
		shift = settledShift(u, pull, mu)
	}
	simd.Clip(u.W, u.W, float32(shift))
	clear(u.W[u.Cols:])
}

// settledShift is the constraint's term with the sum taken after the step, found by bisection. That
// has the same fixed points, and is stable however large λ is, where the plain step needs η < 1/(λ·n).
func settledShift(u *hebbian.Unit, pull, mu float64) float64 {
	trial, reach := u.Scratch(), float64(simd.MaxAbs(u.W))+1
	low, high := -reach, reach
	for high-low > 1e-7*reach {
		shift := (low + high) / 2
		simd.Clip(trial, u.W, float32(shift))
		if clear(trial[u.Cols:]); shift < pull*(mu-float64(simd.Sum(trial))) {
			low = shift
		} else {
			high = shift
		}
	}
	return (low + high) / 2
}

package pca

import (
	"cmp"

	"github.com/hebb-ml/hebb/core/hebbian"
	"github.com/hebb-ml/hebb/core/simd"
)

// hassoun is Δw = η·(O·v − λ·(1 − 1/‖w‖)·w) (L 2.19). It finds the first component, at length
// λ/(λ − λ₁), and diverges unless λ > λ₁.
var hassoun = hebbian.Rule{
	Update:    func(u *hebbian.Unit) { u.Move(1, hassounLambda(u)*(1-1/max(u.Length, simd.Tiny))) },
	Curvature: func(u *hebbian.Unit) float64 { return max(u.Variance, hassounLambda(u)) },
	Separated: true,
}

// hassounLambda defaults to twice the unit's variance, which gives it a length of 2.
func hassounLambda(u *hebbian.Unit) float64 { return cmp.Or(u.Options.Lambda, 2*u.Variance) }

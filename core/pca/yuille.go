package pca

import "github.com/hebb-ml/hebb/core/hebbian"

// yuille is Δw = η·(O·v − ‖w‖²·w) (L 2.17). It finds the first component, at length √λ₁.
var yuille = hebbian.Rule{
	Update:         func(u *hebbian.Unit) { u.Move(1, u.Length*u.Length) },
	Curvature:      func(u *hebbian.Unit) float64 { return max(u.Variance, u.Length*u.Length) },
	ScalesWithData: true,
	Separated:      true,
}

package mca

import "github.com/hebb-ml/hebb/core/hebbian"

// ojaPlus is Δw = −η·(O·v − (O² + 1 − ‖w‖²)·w) (L 2.22). It collapses to 0 unless the least
// eigenvalue is below 1, so the 1 is measured in the total variance, as if the data had been scaled.
// A given rate runs it on the data as it is.
var ojaPlus = hebbian.Rule{
	Update: func(u *hebbian.Unit) {
		one := u.Total
		if u.Options.Literal() {
			one = 1
		}
		u.Move(-1, -(u.Power + one*(1-u.Length*u.Length)))
	},
	Curvature: func(u *hebbian.Unit) float64 { return 1.5 * u.Total * max(1, u.Length*u.Length) },
	Minor:     true,
}

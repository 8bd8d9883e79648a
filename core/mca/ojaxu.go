package mca

import "github.com/hebb-ml/hebb/core/hebbian"

// ojaXu is Δw = −η·O·(v − O·w) (L 2.20). Nothing holds its length at 1, and every step lengthens it by
// the step's square, so it gets a low rate. In a long stream it diverges even so.
var ojaXu = hebbian.Rule{
	Update:    func(u *hebbian.Unit) { u.Move(-1, -u.Power) },
	Curvature: func(u *hebbian.Unit) float64 { return 10 * u.Total },
	Minor:     true,
}

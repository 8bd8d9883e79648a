package mca

import "github.com/hebb-ml/hebb/core/hebbian"

// ojaXu is Δw = −η·O·(v − O·w) (L 2.20). Nothing holds its length at 1, so in a long stream it diverges.
var ojaXu = hebbian.Rule{Update: func(u *hebbian.Unit) { u.Move(-1, -u.Power) }, Minor: true}

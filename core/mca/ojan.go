package mca

import (
	"github.com/hebb-ml/hebb/core/hebbian"
	"github.com/hebb-ml/hebb/core/simd"
)

// ojan is Δw = −η·O·(v − O·w/‖w‖²) (L 2.21). It keeps whatever length it has.
var ojan = hebbian.Rule{
	Update: func(u *hebbian.Unit) { u.Move(-1, -u.Power/max(u.Length*u.Length, simd.Tiny)) },
	Minor:  true,
}

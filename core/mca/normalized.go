package mca

import "github.com/hebb-ml/hebb/core/hebbian"

// normalized is ojaXu, then w ← unit(w) (L 2.23).
var normalized = hebbian.Rule{
	Update: func(u *hebbian.Unit) {
		ojaXu.Update(u)
		u.Normalize()
	},
	Minor: true,
}

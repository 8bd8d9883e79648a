package pca

import "github.com/hebb-ml/hebb/core/hebbian"

// hebb is w ← unit(w + η·O·v) (L 2.9). It finds the first component.
var hebb = hebbian.Rule{Separated: true, Update: func(u *hebbian.Unit) {
	u.Move(1, 0)
	u.Normalize()
}}

package pca

import "github.com/hebb-ml/hebb/core/hebbian"

// oja is Δw = η·O·(v − O·w) (L 2.10). It finds the first component, at unit length.
var oja = hebbian.Rule{Separated: true, Update: func(u *hebbian.Unit) { u.Move(1, u.Power) }}

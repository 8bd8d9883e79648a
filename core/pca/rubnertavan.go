package pca

import "github.com/hebb-ml/hebb/core/hebbian"

// rubnerTavan is wᵢ ← unit(wᵢ + η·yᵢ·v) and Δuᵢⱼ = −γ·yᵢ·yⱼ, where yᵢ = wᵢ·v + Σ_{j<i} uᵢⱼ·yⱼ
// (H 3.3.20–21). It finds the components in order, and the lateral weights u fade.
var rubnerTavan = hebbian.Rule{Update: hebb.Update, Coupling: hebbian.Lateral, Separated: true}

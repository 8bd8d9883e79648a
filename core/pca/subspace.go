package pca

import "github.com/hebb-ml/hebb/core/hebbian"

// subspace is Δwᵢ = η·Oᵢ·(v − Σⱼ Oⱼ·wⱼ) (H 3.3.18). It finds an orthonormal basis of the top subspace.
var subspace = hebbian.Rule{Update: oja.Update, Coupling: hebbian.Symmetric}

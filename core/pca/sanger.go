package pca

import "github.com/hebb-ml/hebb/core/hebbian"

// sanger is Δwᵢ = η·Oᵢ·(v − Σ_{j≤i} Oⱼ·wⱼ) (L 2.15): Oja's rule on what the earlier units leave
// unexplained. It finds the components in order.
var sanger = hebbian.Rule{Update: oja.Update, Coupling: hebbian.Ordered}

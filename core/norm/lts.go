package norm

import "github.com/hebb-ml/hebb/core/simd"

// lts is the functional measure of Lee and Verleysen (3.14–3.16): N₀(A + B), where Aᵢ and Bᵢ are the
// areas of the triangles under the curve to the left and right of xᵢ. The curve is 0 beyond its ends.
type lts struct {
	base Norm
	cols int
	half float32 // of the spacing
	// The curve, with a vector of zeros either side; the areas; and the gradient in them.
	curve, areas, areaGradient []float32
	// The derivatives of each area in xᵢ, and in the neighbour on either side.
	selfSlopes      []float32
	neighbourSlopes *simd.Matrix
}

func newLTS(base Norm, cols int, spacing float64) *lts {
	n := &lts{base: base, cols: cols, half: float32(spacing / 2)}
	n.curve = simd.NewVector(cols + 2*margin)
	n.areas = simd.NewVector(cols)
	n.areaGradient = simd.NewVector(cols + 2*margin)
	n.selfSlopes = simd.NewVector(cols)
	n.neighbourSlopes = simd.NewMatrix(2, cols)
	return n
}

func (n *lts) Gradient(dst, x []float32) float64 {
	shifted := func(v []float32, by int) []float32 { return v[margin+by:][:len(x)] }
	copy(shifted(n.curve, 0), x)
	clear(n.areas)
	clear(n.selfSlopes)
	for side, by := range [...]int{-1, 1} {
		simd.AddTriangles(n.areas, n.selfSlopes, n.neighbourSlopes.Row(side), x, shifted(n.curve, by), n.half)
	}
	areaGradient := shifted(n.areaGradient, 0)
	value := n.base.Gradient(areaGradient, n.areas)
	simd.MulElem(dst, areaGradient, n.selfSlopes)
	for side, by := range [...]int{-1, 1} {
		simd.MulElem(shifted(n.curve, 0), areaGradient, n.neighbourSlopes.Row(side))
		simd.AddScaled(dst, 1, shifted(n.curve, -by))
	}
	clear(dst[n.cols:])
	return value
}

func (n *lts) Power() float64 { return n.base.Power() }

func (n *lts) flops() int { return 4 * Flops(n.base, n.cols) }

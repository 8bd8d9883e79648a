package norm

import (
	"math"
	"slices"

	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/simd"
)

// steepP is the exponent beyond which a distance is ‖x‖², since ‖x‖ᵖ would leave float32. The two
// put any points in the same order.
const steepP = 5

// Distance returns the norm that a classifier's checked options name, for values of rows × cols.
// With a smoothing, it has no kinks where p ≤ 1 or p is infinite.
func Distance(o *option.Set, rows, cols int, smoothing *Smoothing) Norm {
	p := o.P
	size := rows * cols
	if o.Kernel == "laplacian" {
		p = 1
	}
	n := entrywise(p, size, smoothing)
	switch {
	case o.Norm == "sobolev" && p > steepP && p <= maxP:
		n = newPowered(NewSobolev(Lp{p}, size, o.Order, o.Spacing), 2, size)
	case o.Norm == "sobolev":
		n = NewSobolev(n, size, o.Order, o.Spacing)
	case o.Norm == "lts":
		n = newLTS(n, size, o.Spacing)
	case o.Norm == "schatten" && p != 2:
		n = newSchatten(entrywise(p, min(rows, cols), smoothing), rows, cols)
	}
	if o.Kernel == "exponential" {
		n = newPowered(n, 1, size)
	}
	return n
}

// entrywise is lp for any p.
func entrywise(p float64, cols int, smoothing *Smoothing) Norm {
	switch infinite := math.IsInf(p, 1); {
	case smoothing != nil && (p <= 1 || infinite):
		return newSmooth(smoothing, p, cols)
	case infinite:
		return maximum{}
	case p > steepP:
		return newPowered(Lp{p}, 2, cols)
	}
	return Lp{p}
}

// maximum is N(x) = max |xᵢ|.
type maximum struct{}

func (maximum) Gradient(dst, x []float32) float64 {
	maxAbs := simd.MaxAbs(x)
	simd.Abs(dst, x)
	at := slices.Index(dst, maxAbs)
	clear(dst)
	if maxAbs > 0 {
		dst[at] = x[at] / maxAbs
	}
	return float64(maxAbs)
}

func (maximum) Power() float64 { return 1 }

// powered is ‖x‖ raised to another power than that of its base norm, which must be homogeneous.
type powered struct {
	base    Norm
	power   float64
	scratch []float32
}

func newPowered(base Norm, power float64, cols int) *powered {
	return &powered{base, power, simd.NewVector(cols)}
}

// Gradient is ‖x‖^(power−2)·J(x).
func (n *powered) Gradient(dst, x []float32) float64 {
	length := Dual(n.base, dst, x, n.scratch)
	if n.power == 2 || length == 0 {
		return length * length
	}
	simd.Scale(dst, float32(1/length), dst)
	return length
}

func (n *powered) Power() float64 { return n.power }

func (n *powered) flops() int { return Flops(n.base, len(n.scratch)) + 3000 }

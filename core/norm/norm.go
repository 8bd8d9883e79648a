// Package norm defines each norm once, as its value and its gradient. Hebbian responses and
// prototype distances both follow from that pair.
//
// Equation numbers refer to M. Lange, Hebbian Learning Approaches based on General Inner Products
// and Distance Measures in Non-Euclidean Spaces, University of Groningen, 2019.
package norm

import (
	"math"

	"github.com/hebb-ml/hebb/core/simd"
)

// Norm is N(x) = ‖x‖ᵖ on padded vectors. It may hold scratch memory, and allocates nothing once warm.
type Norm interface {
	// Gradient sets dst = ∇N(x)/p, and returns N(x). The two must not overlap.
	Gradient(dst, x []float32) float64
	// Power is p.
	Power() float64
}

// Euclidean is the l2 norm.
var Euclidean Norm = Lp{2}

// Dual sets dst = J(w) = ‖w‖^(2−p)·∇N(w)/p, and returns ‖w‖. The semi-inner product of the norm is
// [v, w] = v·J(w). Scratch is a third vector of the same size.
func Dual(n Norm, dst, w, scratch []float32) float64 {
	p := n.Power()
	if p == 2 {
		return math.Sqrt(max(0, n.Gradient(dst, w)))
	}
	// J is homogeneous, so a power can be taken of numbers near 1 whatever the size of w.
	maxAbs := max(simd.MaxAbs(w), simd.Tiny)
	simd.Scale(scratch, 1/maxAbs, w)
	value := n.Gradient(dst, scratch)
	if value == 0 {
		return 0
	}
	length := simd.Pow64(value, 1/p)
	simd.Scale(dst, float32(length*length/value)*maxAbs, dst)
	return length * float64(maxAbs)
}

// IsQuadratic reports a norm whose Gradient is the product with a matrix.
func IsQuadratic(n Norm) bool {
	switch n := n.(type) {
	case *Quadratic:
		return true
	case *Sobolev:
		return n.base == Euclidean
	}
	return n == Euclidean
}

// Metric returns the product with a quadratic norm's matrix, or nil for the Euclidean norm.
func Metric(n Norm) func(dst, w []float32) {
	if n == Euclidean {
		return nil
	}
	return func(dst, w []float32) { n.Gradient(dst, w) }
}

// Flops estimates the cost of one Gradient, in the unit of learn.Run.AddWork.
func Flops(n Norm, cols int) int {
	if costly, ok := n.(interface{ flops() int }); ok {
		return costly.flops()
	}
	return 20*cols + 500
}

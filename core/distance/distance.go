// Package distance measures blocks of rows against prototypes, under any norm.
package distance

import (
	"github.com/hebb-ml/hebb/core/norm"
	"github.com/hebb-ml/hebb/core/simd"
)

const (
	// BlockRows is how many rows are compared with the prototypes at a time. Their table stays in the
	// cache, and is narrow enough that simd.AddMul sums each entry in one order for any number of rows.
	BlockRows = 64
	// Max bounds a distance, so that sums of distances stay finite.
	Max = 1e36
	// Epsilon is added to a distance that may be 0 before it is a divisor or its logarithm is taken.
	Epsilon = 1e-32
)

// Distance is a power N of a norm, applied to the difference between a row and a prototype.
type Distance interface {
	// Table sets entry (p, i) of dst to N(yᵢ − uₚ), for at most BlockRows rows y. A column's bits do
	// not depend on the other rows.
	Table(dst, y, u *simd.Matrix)
	// Measure sets valuesᵢ to N of row i of x, and replaces that row by ∇N. The row is a difference
	// from the prototype numbered prototypesᵢ.
	Measure(values []float32, x *simd.Matrix, prototypes []int32)
	// Flops is the cost of one entry of a table, for rows of the given width.
	Flops(width int) int
}

// New returns the fastest implementation of a norm on rows of the given width.
func New(n norm.Norm, width int) Distance {
	g := general{rowwise: norm.Rowwise{Norm: n}, slope: simd.NewVector(width)}
	if norm.IsQuadratic(n) {
		return &quadratic{general: g}
	}
	return &g
}

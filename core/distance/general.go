package distance

import (
	"github.com/hebb-ml/hebb/core/norm"
	"github.com/hebb-ml/hebb/core/simd"
)

// general is the distance for any norm. It measures one pair of rows at a time.
type general struct {
	rowwise    norm.Rowwise
	slope      []float32
	transposed simd.Matrix
}

func (g *general) Table(dst, y, u *simd.Matrix) {
	if y.Rows < u.Rows { // A norm is symmetric, so the inner loop can take the longer side.
		dst.Transpose(g.between(&g.transposed, y, u))
	} else {
		g.between(dst, u, y)
	}
	if simd.MaxAbs(dst.Data) < Max {
		return
	}
	for at, value := range dst.Data {
		if !(value < Max) {
			dst.Data[at] = Max
		}
	}
}

// between sets entry (i, j) of dst to the distance from row i of points to row j of x.
func (g *general) between(dst, points, x *simd.Matrix) *simd.Matrix {
	dst.Resize(points.Rows, x.Rows)
	for i := range points.Rows {
		g.rowwise.Distances(dst.Row(i), points.Row(i), x)
	}
	return dst
}

func (g *general) Measure(values []float32, x *simd.Matrix, _ []int32) {
	power := float32(g.rowwise.Power())
	for i := range x.Rows {
		row := x.Row(i)
		if value := g.rowwise.Gradient(g.slope, row); value < Max {
			values[i] = float32(value)
			simd.Scale(row, power, g.slope)
		} else {
			values[i] = Max
			clear(row)
		}
	}
}

func (g *general) Flops(width int) int {
	if g.rowwise.Norm == (norm.Lp{P: 1}) {
		return 4*width + 100
	}
	return norm.Flops(g.rowwise.Norm, width)
}

package lvq

import (
	"github.com/hebb-ml/hebb/core/norm"
	"github.com/hebb-ml/hebb/core/simd"
)

// distance is a norm N on mapped rows.
type distance interface {
	// table sets entry (p, i) of dst to N(yᵢ − uₚ), for at most blockRows rows y. A column's bits do
	// not depend on the other rows.
	table(dst, y, u *simd.Matrix)
	// measure sets valuesᵢ to N of row i of x, and replaces that row by ∇N. The row is a gap from prototypesᵢ.
	measure(values []float32, x *simd.Matrix, prototypes []int32)
	// flops is the cost of one entry of a table.
	flops(width int) int
}

// newDistance returns the fastest form of a norm on mapped rows of the given width.
func newDistance(n norm.Norm, width int) distance {
	g := general{ruler: norm.Rowwise{Norm: n}, slope: simd.NewVector(width)}
	if norm.IsQuadratic(n) {
		return &quadratic{general: g}
	}
	return &g
}

// farthest bounds a distance, so that sums of them stay finite.
const farthest = 1e36

// general is any norm.
type general struct {
	ruler  norm.Rowwise
	slope  []float32
	turned simd.Matrix
}

func (g *general) table(dst, y, u *simd.Matrix) {
	if y.Rows < u.Rows { // a norm is even, so the longer side may be either
		dst.Transpose(g.between(&g.turned, y, u))
	} else {
		g.between(dst, u, y)
	}
	if simd.MaxAbs(dst.Data) < farthest {
		return
	}
	for at, value := range dst.Data {
		if !(value < farthest) {
			dst.Data[at] = farthest
		}
	}
}

// between sets entry (i, j) of dst to the distance from row i of points to row j of x.
func (g *general) between(dst, points, x *simd.Matrix) *simd.Matrix {
	dst.Resize(points.Rows, x.Rows)
	for i := range points.Rows {
		g.ruler.Distances(dst.Row(i), points.Row(i), x)
	}
	return dst
}

func (g *general) measure(values []float32, x *simd.Matrix, _ []int32) {
	power := float32(g.ruler.Power())
	for i := range x.Rows {
		row := x.Row(i)
		if value := g.ruler.Gradient(g.slope, row); value < farthest {
			values[i] = float32(value)
			simd.Scale(row, power, g.slope)
		} else {
			values[i] = farthest
			clear(row)
		}
	}
}

func (g *general) flops(width int) int {
	if g.ruler.Norm == (norm.Lp{P: 1}) {
		return 4*width + 100
	}
	return norm.Flops(g.ruler.Norm, width)
}

// quadratic is N(x) = xᵀ·M·x.
type quadratic struct {
	general
	rows, prototypes simd.Matrix
}

func (q *quadratic) euclidean() bool { return q.ruler.Norm == norm.Euclidean }

// table expands the square, N(u) + N(y) − 2u·M·y, so that the work is one matrix product.
func (q *quadratic) table(dst, y, u *simd.Matrix) {
	q.ruler.Duals(q.prototypes.Resize(1, u.Rows).Data, u)
	duals := q.ruler.Duals(q.rows.Resize(1, blockRows).Data, y)
	if simd.OuterSum(dst.Resize(u.Rows, y.Rows), q.prototypes.Data, q.rows.Data); y.Cols > simd.ShortRow {
		simd.AddScaled(dst.Data, -2, simd.MulT(&q.turned, u, duals).Data)
	} else {
		simd.Scale(q.turned.Transpose(duals).Data, -2, q.turned.Data)
		simd.AddMul(dst, u, &q.turned)
	}
	if !q.euclidean() && !(simd.MaxAbs(dst.Data) < farthest) {
		q.general.table(dst, y, u) // a fine spacing has taken the derivatives past float32
	}
}

func (q *quadratic) measure(values []float32, x *simd.Matrix, prototypes []int32) {
	if !q.euclidean() {
		q.general.measure(values, x, prototypes)
		return
	}
	simd.RowSquares(values, x)
	simd.Scale(x.Data, 2, x.Data)
}

func (q *quadratic) flops(width int) int {
	if q.euclidean() {
		return 3*width + 16
	}
	return 3*width + q.general.flops(width)/8 // each gradient serves several entries
}

// local measures each prototype under the map of its class (LGMLVQ; Schneider, Biehl and Hammer,
// 2009). A mapped row holds the results of all the maps side by side, and the others are masked.
type local struct {
	distance
	book  *codebook
	width int // of one class's part

	y, u, part simd.Matrix
}

// of returns the part of a mapped row that counts for prototype p.
func (d *local) of(row []float32, p int) []float32 {
	return row[int(d.book.classes[p])*d.width:][:d.width]
}

func (d *local) table(dst, y, u *simd.Matrix) {
	dst.Resize(u.Rows, y.Rows)
	d.y.Resize(y.Rows, d.width)
	for from, to, classes := 0, 0, d.book.classes; from < u.Rows; from = to {
		for to < u.Rows && classes[to] == classes[from] {
			to++
		}
		d.u.Resize(to-from, d.width)
		for p := from; p < to; p++ {
			copy(d.u.Row(p-from), d.of(u.Row(p), p))
		}
		for i := range y.Rows {
			copy(d.y.Row(i), d.of(y.Row(i), from))
		}
		d.distance.table(&d.part, &d.y, &d.u)
		copy(dst.Data[from*dst.Stride:], d.part.Data)
	}
}

func (d *local) measure(values []float32, x *simd.Matrix, prototypes []int32) {
	d.y.Resize(x.Rows, d.width)
	for i, p := range prototypes[:x.Rows] {
		copy(d.y.Row(i), d.of(x.Row(i), int(p)))
	}
	d.distance.measure(values, &d.y, nil)
	clear(x.Data)
	for i, p := range prototypes[:x.Rows] {
		copy(d.of(x.Row(i), int(p)), d.y.Row(i))
	}
}

func (d *local) flops(int) int { return d.distance.flops(d.width) + 100 }

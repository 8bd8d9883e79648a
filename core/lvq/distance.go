package lvq

import (
	"github.com/hebb-ml/hebb/core/kernel"
	"github.com/hebb-ml/hebb/core/norm"
)

// distance is a norm N on mapped rows.
type distance interface {
	// table sets entry (p, i) of dst to N(yᵢ − uₚ), for at most blockRows rows y. A column's bits do
	// not depend on the other rows.
	table(dst, y, u *kernel.Matrix)
	// measure sets valuesᵢ to N of row i of x, and replaces that row by ∇N. The row is a gap from prototypesᵢ.
	measure(values []float32, x *kernel.Matrix, prototypes []int32)
	// flops is the cost of one entry of a table.
	flops(width int) int
}

// euclidean is N(x) = ‖x‖².
type euclidean struct{ rows, prototypes, columns kernel.Matrix }

// table expands the square, ‖u‖² + ‖y‖² − 2u·y, so that the work is one matrix product.
func (e *euclidean) table(dst, y, u *kernel.Matrix) {
	kernel.RowSquares(e.rows.Resize(1, blockRows).Data, y)
	kernel.RowSquares(e.prototypes.Resize(1, u.Rows).Data, u)
	kernel.OuterSum(dst.Resize(u.Rows, y.Rows), e.prototypes.Data, e.rows.Data)
	e.columns.Transpose(y)
	kernel.Scale(e.columns.Data, -2, e.columns.Data)
	kernel.AddMul(dst, u, &e.columns)
}

func (*euclidean) measure(values []float32, x *kernel.Matrix, _ []int32) {
	kernel.RowSquares(values, x)
	kernel.Scale(x.Data, 2, x.Data)
}

func (*euclidean) flops(width int) int { return 3*width + 16 }

// farthest bounds a distance, so that sums of them stay finite.
const farthest = 1e36

// general is any norm, a pair of points at a time.
type general struct {
	norm       norm.Norm
	gap, slope []float32
}

// newDistance returns the fastest form of a norm on mapped rows of the given width.
func newDistance(n norm.Norm, width int) distance {
	if n == norm.Euclidean {
		return new(euclidean)
	}
	return &general{n, kernel.NewVector(width), kernel.NewVector(width)}
}

func (g *general) manhattan() bool { return g.norm == norm.Lp{P: 1} }

func (g *general) table(dst, y, u *kernel.Matrix) {
	dst.Resize(u.Rows, y.Rows)
	manhattan := g.manhattan()
	for p := range u.Rows {
		row, prototype := dst.Row(p), u.Row(p)
		if manhattan {
			kernel.AbsDistances(row, prototype, y)
			continue
		}
		for i := range y.Rows {
			kernel.Combine(g.gap, 1, y.Row(i), -1, prototype)
			row[i] = g.value(g.gap)
		}
	}
}

// value returns N(x), and leaves ∇N/p in slope.
func (g *general) value(x []float32) float32 {
	if value := g.norm.Gradient(g.slope, x); value < farthest {
		return float32(value)
	}
	clear(g.slope)
	return farthest
}

func (g *general) measure(values []float32, x *kernel.Matrix, _ []int32) {
	power := float32(g.norm.Power())
	for i := range x.Rows {
		row := x.Row(i)
		values[i] = g.value(row)
		kernel.Scale(row, power, g.slope)
	}
}

func (g *general) flops(width int) int {
	if g.manhattan() {
		return 4*width + 100
	}
	return norm.Flops(g.norm, width)
}

// local measures each prototype under the map of its class (LGMLVQ; Schneider, Biehl and Hammer,
// 2009). A mapped row holds the results of all the maps side by side, and the others are masked.
type local struct {
	distance
	book  *codebook
	width int // of one class's part

	y, u, part kernel.Matrix
}

// of returns the part of a mapped row that counts for prototype p.
func (d *local) of(row []float32, p int) []float32 {
	return row[int(d.book.classes[p])*d.width:][:d.width]
}

func (d *local) table(dst, y, u *kernel.Matrix) {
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

func (d *local) measure(values []float32, x *kernel.Matrix, prototypes []int32) {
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

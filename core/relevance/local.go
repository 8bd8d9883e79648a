package relevance

import (
	"github.com/hebb-ml/hebb/core/distance"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/simd"
)

// local is a matrix Ω for each class (LGMLVQ; Schneider, Biehl and Hammer, 2009). The weights hold
// the matrices one below another, so a mapped row holds their results side by side.
type local struct{ matrix }

func (l *local) ShareAxes() {
	first := l.omega.Slice(0, l.outCols).Data
	for at := len(first); at < len(l.omega.Data); at += len(first) {
		copy(l.omega.Data[at:], first)
	}
}

// AddClass gives the new class a copy of the first class's matrix.
func (l *local) AddClass() bool {
	*l.omega = *l.omega.Stack(l.omega.Slice(0, l.outCols))
	return true
}

func (l *local) RemoveClass(class int) bool {
	*l.omega = *l.omega.Slice(0, class*l.outCols).Stack(l.omega.Slice((class+1)*l.outCols, l.omega.Rows))
	return true
}

func (l *local) Metric(*learn.Input) *option.Metric { return nil }

func (l *local) Restrict(d distance.Distance, classes *[]int32) distance.Distance {
	return &localDistance{base: d, classes: classes, width: l.outCols}
}

// localDistance measures each prototype on the part of a mapped row that belongs to its class.
type localDistance struct {
	base    distance.Distance
	classes *[]int32 // of each prototype
	width   int      // of one class's part

	y, u, table simd.Matrix
}

// part returns the part of a mapped row that counts for prototype p.
func (d *localDistance) part(row []float32, p int) []float32 {
	return row[int((*d.classes)[p])*d.width:][:d.width]
}

func (d *localDistance) Table(dst, y, u *simd.Matrix) {
	dst.Resize(u.Rows, y.Rows)
	d.y.Resize(y.Rows, d.width)
	classes := *d.classes
	// Each run of prototypes of one class takes one table of the base distance.
	for from, to := 0, 0; from < u.Rows; from = to {
		for to < u.Rows && classes[to] == classes[from] {
			to++
		}
		d.u.Resize(to-from, d.width)
		for p := from; p < to; p++ {
			copy(d.u.Row(p-from), d.part(u.Row(p), p))
		}
		for i := range y.Rows {
			copy(d.y.Row(i), d.part(y.Row(i), from))
		}
		d.base.Table(&d.table, &d.y, &d.u)
		copy(dst.Data[from*dst.Stride:], d.table.Data)
	}
}

func (d *localDistance) Measure(values []float32, x *simd.Matrix, prototypes []int32) {
	d.y.Resize(x.Rows, d.width)
	for i, p := range prototypes[:x.Rows] {
		copy(d.y.Row(i), d.part(x.Row(i), int(p)))
	}
	d.base.Measure(values, &d.y, nil)
	clear(x.Data)
	for i, p := range prototypes[:x.Rows] {
		copy(d.part(x.Row(i), int(p)), d.y.Row(i))
	}
}

func (d *localDistance) Flops(int) int { return d.base.Flops(d.width) + 100 }

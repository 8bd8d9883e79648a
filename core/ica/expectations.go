package ica

import (
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/simd"
)

// expectations holds the means over some white rows v that every rule needs, where O = w·v.
type expectations struct {
	*nonlinearity
	hebb  simd.Matrix // E[g(O)·v], a row for each unit
	slope simd.Matrix // E[g′(O)], in one row

	units         simd.Linear
	o, g, s, ones simd.Matrix
}

// respond applies the nonlinearity to the responses in e.o.
func (e *expectations) respond() {
	e.apply(e.g.Resize(e.o.Rows, e.o.Cols).Data, e.s.Resize(e.o.Rows, e.o.Cols).Data, e.o.Data)
}

// compute takes the means for the units w over the rows of v.
func (e *expectations) compute(w, v *simd.Matrix, run *learn.Run) {
	if e.ones.Rows == 0 {
		for i := range e.ones.Resize(blockRows, 1).Rows {
			e.ones.Set(i, 0, 1)
		}
	}
	e.units.Set(w)
	clear(e.hebb.Resize(w.Rows, w.Cols).Data)
	clear(e.slope.Resize(1, w.Rows).Data)
	for from := 0; from < v.Rows; from += blockRows {
		block := v.Slice(from, min(from+blockRows, v.Rows))
		e.units.Apply(&e.o, block)
		e.respond()
		simd.AddTMul(&e.hebb, &e.g, block)
		simd.AddTMul(&e.slope, e.ones.Slice(0, block.Rows), &e.s)
		run.AddWork(len(e.o.Data) * (4*w.Cols + 40))
	}
	simd.Scale(e.hebb.Data, 1/float32(v.Rows), e.hebb.Data)
	for i, sum := range e.slope.Data[:w.Rows] {
		e.slope.Data[i] = e.offset + e.factor*sum/float32(v.Rows)
	}
}

package ica

import (
	"github.com/hebb-ml/hebb/core/kernel"
	"github.com/hebb-ml/hebb/core/learn"
)

// nonlinearity is an odd function g of a unit's response.
type nonlinearity struct {
	// apply sets g to g(o), and s so that g′(o) = offset + factor·s.
	apply          func(g, s, o []float32)
	offset, factor float32
	// For a standard normal o: the mean of g′(o), and the deviation of g(o) − linear·o.
	linear, deviation float32
}

var nonlinearities = map[string]*nonlinearity{
	"tanh": {func(g, s, o []float32) {
		kernel.Tanh(g, 1, o)
		kernel.Times(s, g, g)
	}, 1, -1, 0.6057, 0.166},
	"cube": {func(g, s, o []float32) {
		kernel.Times(s, o, o)
		kernel.Times(g, s, o)
	}, 0, 3, 3, 2.449},
	"gauss": {func(g, s, o []float32) { // o·exp(−o²/2)
		kernel.Times(s, o, o)
		kernel.Exp(g, -0.5, s, 0)
		kernel.Times(s, s, g)
		kernel.Combine(s, 1, g, -1, s)
		kernel.Times(g, g, o)
	}, 0, 1, 0.3536, 0.26},
}

// field holds the means over some white rows v that every rule is made of, where O = w·v.
type field struct {
	*nonlinearity
	hebb  kernel.Matrix // E[g(O)·v], a row for each unit
	slope kernel.Matrix // E[g′(O)], in one row

	units         kernel.Linear
	o, g, s, ones kernel.Matrix
}

// respond applies the nonlinearity to the responses in f.o.
func (f *field) respond() {
	f.apply(f.g.Resize(f.o.Rows, f.o.Cols).Data, f.s.Resize(f.o.Rows, f.o.Cols).Data, f.o.Data)
}

// measure takes the means for the units w over the rows of v.
func (f *field) measure(w, v *kernel.Matrix, run *learn.Run) {
	if f.ones.Rows == 0 {
		for i := range f.ones.Resize(blockRows, 1).Rows {
			f.ones.Set(i, 0, 1)
		}
	}
	f.units.Set(w)
	clear(f.hebb.Resize(w.Rows, w.Cols).Data)
	clear(f.slope.Resize(1, w.Rows).Data)
	for from := 0; from < v.Rows; from += blockRows {
		block := v.Slice(from, min(from+blockRows, v.Rows))
		f.units.Apply(&f.o, block)
		f.respond()
		kernel.AddTMul(&f.hebb, &f.g, block)
		kernel.AddTMul(&f.slope, f.ones.Slice(0, block.Rows), &f.s)
		run.Spend(len(f.o.Data) * (4*w.Cols + 40))
	}
	kernel.Scale(f.hebb.Data, 1/float32(v.Rows), f.hebb.Data)
	for i, sum := range f.slope.Data[:w.Rows] {
		f.slope.Data[i] = f.offset + f.factor*sum/float32(v.Rows)
	}
}

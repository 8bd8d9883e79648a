package ica

import (
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/simd"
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
		simd.Tanh(g, 1, o)
		simd.MulElem(s, g, g)
	}, 1, -1, 0.6057, 0.166},
	"cube": {func(g, s, o []float32) {
		simd.MulElem(s, o, o)
		simd.MulElem(g, s, o)
	}, 0, 3, 3, 2.449},
	"gauss": {func(g, s, o []float32) { // o·exp(−o²/2)
		simd.MulElem(s, o, o)
		simd.Exp(g, -0.5, s, 0)
		simd.MulElem(s, s, g)
		simd.Axpby(s, 1, g, -1, s)
		simd.MulElem(g, g, o)
	}, 0, 1, 0.3536, 0.26},
}

// field holds the means over some white rows v that every rule is made of, where O = w·v.
type field struct {
	*nonlinearity
	hebb  simd.Matrix // E[g(O)·v], a row for each unit
	slope simd.Matrix // E[g′(O)], in one row

	units         simd.Linear
	o, g, s, ones simd.Matrix
}

// respond applies the nonlinearity to the responses in f.o.
func (f *field) respond() {
	f.apply(f.g.Resize(f.o.Rows, f.o.Cols).Data, f.s.Resize(f.o.Rows, f.o.Cols).Data, f.o.Data)
}

// measure takes the means for the units w over the rows of v.
func (f *field) measure(w, v *simd.Matrix, run *learn.Run) {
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
		simd.AddTMul(&f.hebb, &f.g, block)
		simd.AddTMul(&f.slope, f.ones.Slice(0, block.Rows), &f.s)
		run.AddWork(len(f.o.Data) * (4*w.Cols + 40))
	}
	simd.Scale(f.hebb.Data, 1/float32(v.Rows), f.hebb.Data)
	for i, sum := range f.slope.Data[:w.Rows] {
		f.slope.Data[i] = f.offset + f.factor*sum/float32(v.Rows)
	}
}

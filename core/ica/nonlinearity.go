package ica

import (
	"cmp"

	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/simd"
)

// nonlinearity is an odd function g of a unit's response.
type nonlinearity struct {
	// apply sets g to g(o), and s so that g′(o) = offset + factor·s.
	apply          func(g, s, o []float32)
	offset, factor float32
	// For a standard normal o: the mean of g′(o), and the standard deviation of g(o) − linear·o.
	linear, std float32
}

var nonlinearities = map[string]*nonlinearity{
	"tanh": {apply: func(g, s, o []float32) {
		simd.Tanh(g, 1, o)
		simd.MulElem(s, g, g)
	}, offset: 1, factor: -1, linear: 0.6057, std: 0.166},
	"cube": {apply: func(g, s, o []float32) {
		simd.MulElem(s, o, o)
		simd.MulElem(g, s, o)
	}, factor: 3, linear: 3, std: 2.449},
	"gauss": {apply: func(g, s, o []float32) { // o·exp(−o²/2)
		simd.MulElem(s, o, o)
		simd.Exp(g, -0.5, s, 0)
		simd.MulElem(s, s, g)
		simd.Axpby(s, 1, g, -1, s)
		simd.MulElem(g, g, o)
	}, factor: 1, linear: 0.3536, std: 0.26},
}

// nonlinearityName returns option nonlinearity, or its default for the rule.
func nonlinearityName(o *option.Set) string {
	if o.Rule == "kurtosis" {
		return "cube"
	}
	return cmp.Or(o.Nonlinearity, "tanh")
}

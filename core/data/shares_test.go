package data

import (
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
)

func TestTemperShares(t *testing.T) {
	for _, c := range []struct{ shares, want []float64 }{
		{[]float64{0, 0}, []float64{0, 0}},
		{[]float64{0.9, -0.2, 0.3}, []float64{0.9, -0.2, 0.3}},
		{[]float64{1.500001, -0.500001}, []float64{1.500001, -0.500001}},
		{[]float64{2, 0, -1}, []float64{1.75, 0, -0.75}},
		{[]float64{19.5, -5, 6.5, -20}, []float64{1.4925, -0.198, 0.4975, -0.792}},
	} {
		got := slices.Clone(c.shares)
		TemperShares(got)
		if !floats.EqualApprox(got, c.want, 1e-10) {
			t.Errorf("%v became %v, want %v", c.shares, got, c.want)
		}
	}
}

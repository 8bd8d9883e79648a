package simd

import (
	"math"
	"testing"
)

func TestPowerSumsPassOverGapsAndFarValues(t *testing.T) {
	m := NewMatrix(5, 9)
	for i, value := range []float32{3, float32(math.NaN()), -3, 100, 7} {
		m.Set(i, 4, value)
	}
	centre, reach, gain := NewVector(5), NewVector(5), NewVector(5)
	centre[4] = 1
	reach[4] = 10
	gain[4] = 0.5
	sums := NewMatrix(5, 5)
	PowerSums(sums, m, centre, reach, gain)
	for power, want := range []float32{3, 2, 14, 20, 98} { // of 1, −2 and 3
		if got := sums.At(power, 4); got != want {
			t.Errorf("the sum of power %d is %g, want %g", power, got, want)
		}
	}
}

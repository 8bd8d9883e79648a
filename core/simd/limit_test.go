package simd

import (
	"math"
	"testing"
)

func TestLimitIsALogarithmBeyondTheBoundsAndCanBeUndone(t *testing.T) {
	low, high, width := []float32{-1, -math.MaxFloat32, 0, 0}, []float32{2, math.MaxFloat32, 0, 0}, []float32{0.5, 0, 0, 0}
	// A distance of (2ᵏ − 1) widths becomes k widths.
	for x, want := range map[float32]float32{-1: -1, 0.3: 0.3, 2: 2, 2.25: 2.25, 2.5: 2.5, 3: 2.75, 3.5: 3, 513.5: 7, -4.5: -2.5} {
		m := FromRows([][]float64{{float64(x), float64(x)}})
		Limit(m, low, high, width)
		if got := m.Row(0); got[0] != want || got[1] != x || got[2] != 0 {
			t.Errorf("%g became %v, want %g and then itself", x, got, want)
		}
		if back := Unlimit(float64(want), low[0], high[0], width[0]); back != float64(x) {
			t.Errorf("%g came back as %g", x, back)
		}
	}
	m := FromRows([][]float64{{math.NaN(), math.NaN()}})
	Limit(m, low, high, width)
	if got := m.Row(0); got[0] == got[0] || got[1] == got[1] {
		t.Errorf("NaN became %v", got)
	}
}

package simd

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestQuantizedDotsAreWithinTheirRounding(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	vectors := func(count, entries int) *Matrix {
		m := NewMatrix(count, entries)
		for i := range count {
			size := math.Pow(10, 16*random.Float64()-8)
			for k := range entries {
				// Constant vectors give the largest sums, and single entries the largest integers.
				m.Set(i, k, float32(size*[]float64{random.NormFloat64(), -1, 0, float64(k / max(1, entries-1))}[i%4]))
			}
		}
		return m
	}
	var left, right Quantized
	for range 60 {
		entries := 1 + random.IntN(300)
		a, b := vectors(1+random.IntN(14), entries), vectors(1+random.IntN(14), entries)
		right.Columns(new(Matrix).Transpose(b))
		check := func(a, got *Matrix, lower bool) {
			want := MulT(new(Matrix), a, b)
			for i := range a.Rows {
				for j := range b.Rows {
					bound := math.Sqrt(float64(entries)) / 30000 * Length(a.Row(i)) * Length(b.Row(j))
					if miss := math.Abs(float64(got.At(i, j) - want.At(i, j))); !(miss <= bound) && !(lower && j > i) {
						t.Fatalf("%d entries: product (%d, %d) is %g, not %g", entries, i, j, got.At(i, j), want.At(i, j))
					}
				}
			}
		}
		check(a, AddDots(NewMatrix(a.Rows, b.Rows), left.Rows(a), &right), false)
		check(a, AddDots(NewMatrix(a.Rows, b.Rows), left.Columns(new(Matrix).Transpose(a)), &right), false)
		check(b, AddDots(NewMatrix(b.Rows, b.Rows), &right, &right), true)
	}
}

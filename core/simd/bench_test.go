package simd

import (
	"math/rand/v2"
	"testing"
)

func randomMatrix(r *rand.Rand, rows, cols int) *Matrix {
	m := NewMatrix(rows, cols)
	for i := range rows {
		for j := range cols {
			m.Set(i, j, float32(r.Float64()*2-1))
		}
	}
	return m
}

func BenchmarkProducts(b *testing.B) {
	const n, d, k = 2048, 784, 24
	r := rand.New(rand.NewPCG(1, 1))
	x, w, y := randomMatrix(r, n, d), randomMatrix(r, k, d), randomMatrix(r, n, k)
	wt, dst, v := new(Matrix).Transpose(w), new(Matrix), NewVector(d)
	for _, c := range []struct {
		name  string
		flops int
		run   func()
	}{
		{"MulT", 2 * n * d * k, func() { MulT(dst, x, w) }},
		{"MulT one row", 2 * d * k, func() { MulT(dst, x.Slice(0, 1), w) }},
		{"Mul", 2 * n * d * k, func() { Mul(dst, x, wt) }},
		{"TMul", 2 * n * d * k, func() { TMul(dst, y, x) }},
		{"Deflate", 7 * d, func() { Deflate(w.Row(0), v, w.Row(1), 1, 0, 0) }},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				c.run()
			}
			b.ReportMetric(float64(c.flops)*float64(b.N)/float64(b.Elapsed().Nanoseconds()), "GFLOP/s")
		})
	}
}

package norm

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/mat"
	"pgregory.net/rapid"

	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/simd"
)

const rows, cols = 5, 3

func random(r *rand.Rand) []float32 { return linalg.Random(r, 1, rows*cols).Data }

func nested(m *simd.Matrix) (all [][]float64) {
	for i := range m.Rows {
		all = append(all, m.Slice(i, i+1).Float64())
	}
	return all
}

func everyNorm(t *testing.T) map[string]Norm {
	r := rand.New(rand.NewPCG(1, 1))
	definite := func(n int) [][]float64 {
		a := linalg.Random(r, n, n+2)
		return nested(simd.MulT(new(simd.Matrix), a, a))
	}
	sets := map[string]option.Set{
		"qr":       {P: 2, Metric: &option.Metric{Q: definite(rows), R: definite(cols)}},
		"weighted": {P: 2, Metric: &option.Metric{M: definite(rows * cols)}},
		"diagonal": {P: 2, Metric: &option.Metric{M: [][]float64{{1, 2, 3, 4, 5, 6, 7, 8, 9, 1, 2, 3, 4, 5, 6}}}},
		"omega":    {P: 2, Metric: &option.Metric{Omega: nested(linalg.Random(r, 4, rows*cols))}},
	}
	for _, p := range []float64{1, 1.5, 2, 3, 4, 5} {
		sets[fmt.Sprint("lp ", p)] = option.Set{P: p}
		sets[fmt.Sprint("sobolev ", p)] = option.Set{P: p, Norm: "sobolev", Order: 2, Spacing: 1.5}
		sets[fmt.Sprint("tall schatten ", p)] = option.Set{P: p, Norm: "schatten", Shape: []int{rows, cols}}
		sets[fmt.Sprint("wide schatten ", p)] = option.Set{P: p, Norm: "schatten", Shape: []int{cols, rows}}
	}
	norms := map[string]Norm{}
	for name, o := range sets {
		err := CheckHebbian(&o)
		if err == nil {
			norms[name], err = Of(&o, rows*cols)
		}
		if err != nil {
			t.Fatal(name, err)
		}
	}
	return norms
}

func value(n Norm, x []float32) float64 { return n.Gradient(simd.NewVector(len(x)), x) }

func TestSemiInnerProducts(t *testing.T) {
	for name, n := range everyNorm(t) {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			r := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
			u, v, w, dual, scratch := random(r), random(r), random(r), random(r), random(r)
			simd.Scale(w, rapid.SampledFrom([]float32{1e-9, 1, 1e9}).Draw(t, "size"), w)
			size := math.Pow(value(n, v), 1/n.Power())
			length := Dual(n, dual, w, scratch)
			product := func(x []float32) float64 { return float64(simd.Dot(x, dual)) / length }
			if math.Abs(product(w)/length-1) > 1e-4 {
				t.Fatalf("[w, w] is %g times ‖w‖²", product(w)/length)
			}
			if math.Abs(product(v)) > size*(1+1e-4) {
				t.Fatalf("[v, w]/‖w‖ = %g exceeds ‖v‖ = %g", product(v), size)
			}
			if simd.Axpby(scratch, 2, u, -3, v); math.Abs(product(scratch)-2*product(u)+3*product(v)) > 1e-4*(1+size) {
				t.Fatal("[·, w] is not linear")
			}
		}))
	}
}

func TestGradientsMatchFiniteDifferences(t *testing.T) {
	const h = 1e-3
	for name, n := range everyNorm(t) {
		x, gradient := random(rand.New(rand.NewPCG(2, 2))), simd.NewVector(rows*cols)
		size := 1 + n.Gradient(gradient, x)
		for j, at := range x[:rows*cols] {
			x[j] = at + h
			above := value(n, x)
			x[j] = at - h
			want := (above - value(n, x)) / (2 * h) / n.Power()
			if x[j] = at; math.Abs(float64(gradient[j])-want) > 1e-3*size {
				t.Errorf("%s: entry %d of the gradient is %g, want %g", name, j, gradient[j], want)
			}
		}
		if gradient[rows*cols] != 0 {
			t.Errorf("%s writes to the padding", name)
		}
	}
}

func TestSchattenDependsOnSingularValuesAlone(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 3))
	for _, rank := range []int{1, 6} {
		x := simd.Mul(new(simd.Matrix), linalg.Random(r, 9, rank), linalg.Random(r, rank, 6))
		left, right := linalg.Orthonormalize(linalg.Random(r, 9, 9)), linalg.Orthonormalize(linalg.Random(r, 6, 6))
		turned := simd.Mul(new(simd.Matrix), simd.Mul(new(simd.Matrix), left, x), right)
		var svd mat.SVD
		svd.Factorize(mat.NewDense(9, 6, x.Float64()), mat.SVDNone)
		for _, p := range []float64{1, 2, 2.5, 6} {
			want, flat := 0.0, simd.NewVector(54)
			for _, singular := range svd.Values(nil) {
				want += math.Pow(singular, p)
			}
			for _, m := range []*simd.Matrix{x, turned} {
				if m.Pack(flat); math.Abs(value(NewSchatten(p, 9, 6), flat)/want-1) > 1e-4 {
					t.Errorf("rank %d, p = %g: got %g, want %g", rank, p, value(NewSchatten(p, 9, 6), flat), want)
				}
			}
			if p == 2 && math.Abs(value(Euclidean, flat)/want-1) > 1e-4 {
				t.Error("Schatten differs from lp at p = 2")
			}
		}
	}
}

func TestSobolevByHand(t *testing.T) {
	// The differences over a spacing of 2 are (1, −2), and theirs is −1.5.
	if got := value(NewSobolev(Lp{1}, 3, 2, 2), []float32{1, 3, -1, 0}); got != 5+3+1.5 {
		t.Errorf("got %g", got)
	}
}

func TestARulerAgreesWithItsNorm(t *testing.T) {
	norms := everyNorm(t)
	for _, o := range []option.Set{{P: 0.5}, {P: 0.7}, {P: 40}, {P: math.Inf(1)}, {P: 2, Kernel: "exponential"}, {P: 2, Norm: "lts", Spacing: 1}} {
		norms[fmt.Sprint("distance ", o.Norm, o.Kernel, o.P)] = Distance(&o, rows, cols, nil)
	}
	r := rand.New(rand.NewPCG(2, 2))
	x, point, gap := linalg.Random(r, 7, rows*cols), random(r), random(r)
	for name, n := range norms {
		rowwise, together, alone := Rowwise{Norm: n}, simd.NewVector(x.Rows), simd.NewVector(1)
		rowwise.Distances(together, point, x)
		for i, got := range together[:x.Rows] {
			rowwise.Distances(alone, point, x.Slice(i, i+1))
			simd.Axpby(gap, 1, x.Row(i), -1, point)
			if want := value(n, gap); got != alone[0] || math.Abs(float64(got)/want-1) > 1e-4 {
				t.Errorf("%s: row %d is at %g, or %g alone, want %g", name, i, got, alone[0], want)
			}
		}
	}
}

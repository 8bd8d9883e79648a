package simd

import (
	"crypto/sha256"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/mat"

	"github.com/hebb-ml/hebb/core/fault"
)

func dense(m *Matrix) *mat.Dense { return mat.NewDense(m.Rows, m.Cols, m.Float64()) }

func checkPadding(t *testing.T, m *Matrix) {
	t.Helper()
	for i := range m.Rows {
		if slices.ContainsFunc(m.Row(i)[m.Cols:], func(x float32) bool { return x != 0 }) {
			t.Fatalf("row %d of %d×%d has lost its padding", i, m.Rows, m.Cols)
		}
	}
}

func TestProductsMatchGonum(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	size := func() int { return 1 + r.IntN([]int{5, 20, 70, 300}[r.IntN(4)]) }
	dst := new(Matrix)
	for range 120 {
		a := randomMatrix(r, size(), size())
		b := randomMatrix(r, a.Cols, size())
		var want mat.Dense
		want.Mul(dense(a), dense(b))
		at, bt := new(Matrix).Transpose(a), new(Matrix).Transpose(b)
		for name, product := range map[string]func(*Matrix, *Matrix) *Matrix{
			"Mul":  func(dst, a *Matrix) *Matrix { return Mul(dst, a, b) },
			"MulT": func(dst, a *Matrix) *Matrix { return MulT(dst, a, bt) },
			"TMul": func(dst, a *Matrix) *Matrix { return TMul(dst, new(Matrix).Transpose(a), b) },
		} {
			if !mat.EqualApprox(dense(product(dst, a)), &want, 1e-4) {
				t.Fatalf("%s of %d×%d by %d columns is wrong", name, a.Rows, a.Cols, b.Cols)
			}
			checkPadding(t, dst)
			i := r.IntN(a.Rows)
			if !slices.Equal(product(new(Matrix), a.Slice(i, i+1)).Data, dst.Row(i)) {
				t.Fatalf("%s gives row %d other bits alone than among %d", name, i, a.Rows)
			}
		}
		gram, full := AddGram(NewMatrix(a.Cols, a.Cols), a), MulT(dst, at, at)
		for i := range a.Cols {
			for j := range i + 1 {
				if math.Abs(float64(gram.At(i, j)-full.At(i, j))) > 1e-3 {
					t.Fatalf("AddGram of %d×%d is wrong at (%d, %d)", a.Rows, a.Cols, i, j)
				}
			}
		}
	}
}

func TestElementaryFunctionsMatchMath(t *testing.T) {
	pow := func(p float64) func(float64) float64 {
		return func(x float64) float64 { return math.Copysign(math.Pow(math.Abs(x), p), x) }
	}
	type function struct {
		routine   func(dst, x []float32)
		want      func(float64) float64
		tolerance float64
	}
	cases := map[string]function{
		"exp":  {func(d, x []float32) { Exp(d, 1, x, 0) }, math.Exp, 5e-7},
		"log":  {func(d, x []float32) { Log(d, x, 0) }, func(x float64) float64 { return math.Log(math.Abs(x)) }, 1e-6},
		"tanh": {func(d, x []float32) { Tanh(d, 1, x) }, math.Tanh, 1e-6},
	}
	for _, p := range []float32{-0.5, 0, 0.25, 0.3, 0.5, 0.75, 1, 1.5, 2, 3, 4} {
		cases[fmt.Sprint("pow ", p)] = function{func(d, x []float32) { SignedPow(d, x, p) }, pow(float64(p)), 1e-5}
	}
	r := rand.New(rand.NewPCG(3, 4))
	x, got := NewVector(4004), NewVector(4004)
	for i := range x {
		x[i] = float32((r.Float64()*2 - 1) * []float64{1e-3, 1, 10, 80}[i%4])
	}
	for name, c := range cases {
		c.routine(got, x)
		for i := range x {
			if want := c.want(float64(x[i])); !(math.Abs(float64(got[i])-want) <= c.tolerance*math.Abs(want)) {
				t.Fatalf("%s(%g) = %g, want %g", name, x[i], got[i], want)
			}
		}
	}
	for _, v := range x {
		v := float64(v)
		if math.Abs(Exp64(v)/math.Exp(v)-1) > 1e-13 || math.Abs(Log64(v*v)-math.Log(v*v)) > 1e-13 {
			t.Fatalf("Exp64 or Log64 is wrong at %g", v)
		}
	}
	if Exp(got[:4], 1, []float32{-1000, -88, 0, 1000}, 0); got[0] != 0 || got[1] != 0 || got[2] != 1 || !Finite(got[3]) {
		t.Errorf("Exp at its ends gives %v", got[:4])
	}
}

func TestStandardizeReadsUnpaddedRows(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	for cols := 1; cols < 42; cols++ {
		x, scaler := randomMatrix(r, 9, cols), randomMatrix(r, 3, cols)
		flat, z := make([]float32, 9*cols), NewMatrix(9, cols)
		Unpad(flat, x, 1)
		maxAbs := Standardize(z, flat, cols, scaler.Row(0), scaler.Row(1), scaler.Row(2))
		for i := range flat {
			row, j := i/cols, i%cols
			if want := (x.At(row, j) - scaler.At(0, j) - scaler.At(1, j)) * scaler.At(2, j); z.At(row, j) != want {
				t.Fatalf("%d columns: entry %d is %g, want %g", cols, i, z.At(row, j), want)
			}
		}
		if checkPadding(t, z); maxAbs != MaxAbs(z.Data) {
			t.Fatalf("%d columns: the largest magnitude is %g, want %g", cols, maxAbs, MaxAbs(z.Data))
		}
		if Standardize(x, x.Data, x.Stride, scaler.Row(0), scaler.Row(1), scaler.Row(2)); !slices.Equal(x.Data, z.Data) {
			t.Fatalf("%d columns: the result differs in place", cols)
		}
		flat[r.IntN(len(flat))] = float32(math.NaN())
		if Finite(Standardize(z, flat, cols, scaler.Row(0), scaler.Row(1), scaler.Row(2))) {
			t.Fatalf("%d columns: NaN went unnoticed", cols)
		}
	}
}

// This test runs natively and on WebAssembly SIMD, so one digest holds both definitions of vec to
// the same bits.
func TestBothLaneTypesGiveTheSameBits(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 8))
	a, b, dst, digest := randomMatrix(r, 7, 203), randomMatrix(r, 7, 203), new(Matrix), sha256.New()
	x, y := a.Row(0), b.Row(0)
	for _, run := range []func() []float32{
		func() []float32 { return MulT(dst, a, b).Data },
		func() []float32 { return TMul(dst, a, b).Data },
		func() []float32 {
			return []float32{Dot(x, y), Sum(x), MaxAbs(x), Deflate(x, y, a.Row(1), 0.9, 0.1, 0.3)}
		},
		func() []float32 { Exp(x, 3, y, 1); return x },
		func() []float32 { Log(x, y, 2); return x },
		func() []float32 { Tanh(x, 4, y); return x },
		func() []float32 { SignedPow(x, y, 0.7); return x },
		func() []float32 { MulElem(x, y, y); TrackStd(x, a.Row(2), b.Row(1), 0.9, 0.1); return a.Row(2) },
		func() []float32 { Table(dst, new(Matrix).Transpose(b), a, x, y); return dst.Data },
		func() []float32 { LogRatios(b, 0.01, 1e-3); Softmax(dst, -3, b); return dst.Data },
	} {
		digest.Write(Bytes(run()))
	}
	if got := fmt.Sprintf("%.8x", digest.Sum(nil)); got != "21f5fe79d2203c7f" {
		t.Errorf("the digest is %s", got)
	}
}

func TestMakeRefusesPastTheLimit(t *testing.T) {
	MemoryLimit = 64 << 20
	defer func() {
		MemoryLimit = 0
		if err := fault.From(recover()); err.Code != fault.Limit {
			t.Errorf("got %v, want a limit", err)
		}
	}()
	NewMatrix(1<<15, 1<<10)
}

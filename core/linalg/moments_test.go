package linalg

import (
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/mat"

	"github.com/hebb-ml/hebb/core/simd"
)

func TestRespondMatchesGonum(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	x := Random(random, 600, 7)
	filters := Random(random, 5, 7)
	var want mat.Dense
	want.Mul(mat.NewDense(600, 7, x.Float64()), mat.NewDense(5, 7, filters.Float64()).T())

	moments := Moments{X: x, AddWork: Unmetered}
	earlier := moments.Respond(new(simd.Matrix), nil, filters.Slice(0, 3))
	for name, got := range map[string]*simd.Matrix{
		"all at once":  moments.Respond(new(simd.Matrix), nil, filters),
		"in two parts": moments.Respond(new(simd.Matrix), earlier, filters.Slice(3, 5)),
	} {
		if !mat.EqualApprox(mat.NewDense(got.Rows, got.Cols, got.Float64()), &want, 1e-5) {
			t.Errorf("the responses computed %s differ from x·filtersᵀ", name)
		}
	}
}

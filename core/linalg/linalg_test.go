package linalg

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/mat"

	"github.com/hebb-ml/hebb/core/simd"
)

func TestLeadingEigenMatchesGonum(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for _, n := range []int{1, 2, 3, 5, 17, 64, 101} {
		for _, rows := range []int{n/2 + 1, 3 * n} {
			a := Covariance(Random(r, rows, n), Unmetered)
			want, _ := Eigen(slices.Clone(a), n)
			full := mat.NewDense(n, n, nil)
			full.Apply(func(i, j int, _ float64) float64 { return a[max(i, j)*n+min(i, j)] }, full)
			values, vectors := LeadingEigen(a, n, 1, Unmetered)
			v := mat.NewDense(n, n, vectors.Float64())
			var got mat.Dense
			got.Product(v, full, v.T())
			if !mat.EqualApprox(&got, mat.NewDiagDense(n, want), 1e-5) || math.Abs(values[n/2]-want[n/2]) > 1e-5 {
				t.Errorf("size %d of rank %d is not diagonalised", n, min(n, rows))
			}
		}
	}
}

func TestBasisRefusesDependentRows(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	w := simd.Mul(new(simd.Matrix), Random(r, 9, 4), Random(r, 4, 30))
	if basis := new(Basis).Reset(9, 30).AddRows(w); basis.W.Rows != 4 {
		t.Errorf("rows of rank 4 gave a basis of %d", basis.W.Rows)
	}
	gram := simd.MulT(new(simd.Matrix), Orthonormalize(w), w)
	if !mat.EqualApprox(mat.NewDense(9, 9, gram.Float64()), mat.NewDiagDense(9, slices.Repeat([]float64{1}, 9)), 1e-5) {
		t.Error("the completed rows are not orthonormal")
	}
}

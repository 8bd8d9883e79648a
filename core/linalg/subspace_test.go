package linalg

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/hebb-ml/hebb/core/simd"
)

// The oracle is a diagonal matrix, whose eigenvectors are the coordinate axes.
func TestSubspaceFindsLeadingEigenvectorsWithoutAllocating(t *testing.T) {
	eigenvalues := []float32{1, 8, 0.5, 2, 0.25, 4}
	a := simd.NewMatrix(len(eigenvalues), len(eigenvalues))
	for i, value := range eigenvalues {
		a.Set(i, i, value)
	}
	w := Random(rand.New(rand.NewPCG(3, 3)), 3, a.Cols)
	var subspace Subspace
	iterate := func() {
		subspace.Iterate(w, 20, func(dst, w *simd.Matrix) { simd.Mul(dst, w, a) }, Unmetered)
	}
	iterate()
	for i, axis := range []int{1, 5, 3} {
		if got := math.Abs(float64(w.At(i, axis))); math.Abs(got-1) > 1e-5 {
			t.Errorf("row %d has a cosine of %g with axis %d, want 1", i, got, axis)
		}
	}
	if allocations := testing.AllocsPerRun(5, iterate); allocations > 0 {
		t.Errorf("a warm iteration allocates %g times", allocations)
	}
}

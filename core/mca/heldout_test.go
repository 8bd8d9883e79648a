package mca

import (
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/simd"
)

func TestCovarianceWithoutIsThatOfTheKeptRows(t *testing.T) {
	const rows, cols, kept = 300, 7, 250
	random := rand.New(rand.NewPCG(1, 2))
	x := simd.NewMatrix(rows, cols)
	for at := range rows * cols {
		x.Set(at/cols, at%cols, float32(random.NormFloat64()))
	}
	without := func() []float64 {
		return covarianceWithout(linalg.Covariance(x, linalg.Unmetered), x.Slice(kept, rows), kept, new(learn.Run))
	}
	if got, want := without(), linalg.Covariance(x.Slice(0, kept), linalg.Unmetered); !floats.EqualApprox(got, want, 1e-5) {
		t.Errorf("got %v, want %v", got, want)
	}
	x.Set(rows-1, 3, 1e5)
	if without() != nil {
		t.Error("it takes out a wild row, which leaves only rounding")
	}
}

// Package linalg holds the small factorisations that learners share. They run in float64 on gonum,
// which is scalar in WebAssembly, so whatever grows with the data belongs on the kernels.
package linalg

import (
	"slices"

	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/lapack"
	"gonum.org/v1/gonum/lapack/gonum"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/kernel"
)

// EigenFlops is the cost of Eigen at size n, in the unit of learn.Run.Spend.
func EigenFlops(n int) int { return 150 * n * n * n }

// Eigen factorises the symmetric n × n matrix whose lower triangle is in a, which it overwrites. It
// returns the eigenvalues, largest first, and the eigenvectors as rows.
func Eigen(a []float64, n int) (values []float64, vectors *kernel.Matrix) {
	values = make([]float64, n)
	// The least workspace selects the unblocked code, which is the faster without vector units.
	work := make([]float64, 3*n)
	if slices.ContainsFunc(a, func(x float64) bool { return !kernel.Finite(x) }) ||
		!(gonum.Implementation{}).Dsyev(lapack.EVCompute, blas.Lower, n, a, n, values, work, len(work)) {
		panic(fault.New(fault.Diverged, "the data's products overflow: set option scale"))
	}
	slices.Reverse(values)
	vectors = kernel.NewMatrix(n, n)
	for i := range n {
		row := vectors.Row(n - 1 - i)
		for j := range n {
			row[j] = float32(a[j*n+i])
		}
	}
	return values, vectors
}

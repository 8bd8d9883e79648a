// Package linalg holds the factorisations that learners share. The smallest run in float64 on gonum,
// which is scalar in WebAssembly. Whatever grows with the data runs in float32 on package simd.
package linalg

import (
	"slices"

	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/lapack"
	"gonum.org/v1/gonum/lapack/gonum"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/simd"
)

// Unmetered stands in for learn.Run.AddWork outside a fit.
func Unmetered(int) {}

// EigenFlops is the cost of Eigen at size n, in the unit of learn.Run.AddWork.
func EigenFlops(n int) int { return 150 * n * n * n }

// Eigen factorises the symmetric n × n matrix whose lower triangle is in a, which it overwrites. It
// returns the eigenvalues, largest first, and the eigenvectors as rows.
func Eigen(a []float64, n int) (values []float64, vectors *simd.Matrix) {
	// These are the steps of Dsyev, less its blocked code, which gains nothing without vector units
	// and would add a thirtieth to the module.
	var impl gonum.Implementation
	values = make([]float64, n)
	offDiagonal := make([]float64, n)
	scales := make([]float64, n)
	work := make([]float64, 2*n)
	finite := !slices.ContainsFunc(a, func(x float64) bool { return !simd.Finite(x) })
	if finite {
		impl.Dsytd2(blas.Lower, n, a, n, values, offDiagonal, scales)
		// The reflectors act on all but the first axis, so each moves one column to the right.
		for i := range n {
			copy(a[i*n+1:][:i], a[i*n:])
			a[i] = 0
			a[i*n] = 0
		}
		a[0] = 1
		if n > 1 {
			impl.Dorg2r(n-1, n-1, n-1, a[n+1:], n, scales[:n-1], work)
		}
	}
	if !finite || !impl.Dsteqr(lapack.EVOrig, n, values, offDiagonal, a, n, work) {
		panic(fault.New(fault.Diverged, "the data's products overflow: set option scale"))
	}
	slices.Reverse(values)
	vectors = simd.NewMatrix(n, n)
	for i := range n {
		row := vectors.Row(n - 1 - i)
		for j := range n {
			row[j] = float32(a[j*n+i])
		}
	}
	return values, vectors
}

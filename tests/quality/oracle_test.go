// Package quality holds models to their oracles and to their accuracy targets.
package quality

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"

	"github.com/hebb-ml/hebb/core"
	"github.com/hebb-ml/hebb/tests/dataset"
)

// spectrum is gonum's eigendecomposition of a covariance, largest first.
type spectrum struct {
	covariance *mat.SymDense
	values     []float64
	vectors    [][]float64
}

func spectrumOf(b core.Batch) spectrum {
	covariance := new(mat.SymDense)
	stat.CovarianceMatrix(covariance, dataset.Dense(b), nil)
	if b.Rows >= b.Cols {
		return factorise(covariance)
	}
	var pc stat.PC // which is quicker on wide data
	var vectors mat.Dense
	pc.PrincipalComponents(dataset.Dense(b), nil)
	pc.VectorsTo(&vectors)
	return spectrum{covariance, pc.VarsTo(nil), rowsOf(mat.DenseCopyOf(vectors.T()))}
}

func factorise(covariance *mat.SymDense) spectrum {
	var eigen mat.EigenSym
	var vectors mat.Dense
	eigen.Factorize(covariance, true)
	eigen.VectorsTo(&vectors)
	s := spectrum{covariance, eigen.Values(nil), rowsOf(mat.DenseCopyOf(vectors.T()))}
	slices.Reverse(s.values)
	slices.Reverse(s.vectors)
	return s
}

// separated reports whether eigenvalue i is 5% from its neighbours, and above 1e-5 of the first.
func (s spectrum) separated(i int) bool {
	v := s.values
	return v[i] > 1e-5*v[0] && (i == 0 || v[i-1] > 1.05*v[i]) && (i == len(v)-1 || v[i+1] < 0.95*v[i])
}

// captured is the variance in the span of w, over the most that so many directions can hold.
func (s spectrum) captured(w *mat.Dense) float64 {
	k, _ := w.Dims()
	var svd mat.SVD
	var basis, held mat.Dense
	svd.Factorize(w, mat.SVDThin)
	svd.VTo(&basis)
	held.Product(basis.T(), s.covariance, &basis)
	return held.Trace() / floats.Sum(s.values[:k])
}

func cosine(a, b []float64) float64 {
	return math.Abs(floats.Dot(a, b)) / floats.Norm(a, 2) / floats.Norm(b, 2)
}

func matProduct(a, b mat.Matrix) *mat.Dense {
	var p mat.Dense
	p.Mul(a, b)
	return &p
}

func largestGap(a, b mat.Matrix) float64 {
	return floats.Distance(mat.DenseCopyOf(a).RawMatrix().Data, mat.DenseCopyOf(b).RawMatrix().Data, math.Inf(1))
}

func rowsOf(m *mat.Dense) [][]float64 {
	return slices.Collect(slices.Chunk(m.RawMatrix().Data, m.RawMatrix().Cols))
}

// Package quality holds models to their oracles and to their accuracy targets.
package quality

import (
	"math"
	"slices"
	"testing"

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
	s := spectrum{covariance: new(mat.SymDense)}
	stat.CovarianceMatrix(s.covariance, dataset.Dense(b), nil)
	var vectors mat.Dense
	if b.Rows < b.Cols {
		var pc stat.PC
		pc.PrincipalComponents(dataset.Dense(b), nil)
		pc.VectorsTo(&vectors)
		s.values = pc.VarsTo(nil)
		for i := range s.values {
			s.vectors = append(s.vectors, mat.Col(nil, i, &vectors))
		}
		return s
	}
	var eigen mat.EigenSym
	eigen.Factorize(s.covariance, true)
	eigen.VectorsTo(&vectors)
	s.values = eigen.Values(nil)
	slices.Reverse(s.values)
	for i := range s.values {
		s.vectors = append(s.vectors, mat.Col(nil, b.Cols-1-i, &vectors))
	}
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

func create(t *testing.T, kind string, options core.Options) *core.Model {
	t.Helper()
	m, err := core.New(kind, options)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func fitted(t *testing.T, kind string, options core.Options, b core.Batch) *core.Model {
	t.Helper()
	m := create(t, kind, options)
	result, err := m.Train(b)
	if err != nil {
		t.Fatal(err)
	}
	t.Logf("%+v", result)
	return m
}

func streamed(t *testing.T, kind string, options core.Options, b core.Batch) *core.Model {
	t.Helper()
	m := create(t, kind, options)
	for i := range b.Rows {
		if err := m.Step(b.Slice(i, i+1)); err != nil {
			t.Fatal(err)
		}
	}
	return m
}

// property returns a model's matrix, or its vector as one row.
func property(t *testing.T, m *core.Model, name string) *mat.Dense {
	t.Helper()
	values, err := m.Property(name)
	if err != nil {
		t.Fatal(err)
	}
	return mat.NewDense(max(1, values.Rows), values.Cols, values.Data)
}

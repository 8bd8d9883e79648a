package featuremap

import (
	"math"

	"github.com/hebb-ml/hebb/core/kernel"
	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/simd"
)

// leastEigenvalue is the fraction of the first eigenvalue below which another is float32's rounding.
const leastEigenvalue = 3e-7

// Basis is a Nyström basis: orthonormal directions in feature space that the landmarks span.
type Basis struct {
	// Coefficients takes a row's kernel values to its coordinates: U·Λ^−½, for the centred Gram matrix U·Λ·Uᵀ.
	Coefficients simd.Matrix
	// The landmarks' mean in feature space: its coordinates, and its squared length.
	Centre       []float32
	CentreSquare float64
}

// Spectrum is the eigendecomposition of the landmarks' centred Gram matrix.
//
// A kernel that is not symmetric goes through KᵀK/m (L 4.19), whose features are the values over √m.
// The eigenvectors then hold the directions in which those can vary.
type Spectrum struct {
	// Values is in descending order, in units of the largest entry of the Gram matrix.
	Values []float64
	// Floor is the size up to which an eigenvalue is rounding error.
	Floor float64
	// Symmetric reports whether the kernel is.
	Symmetric bool

	vectors, rowMeans *simd.Matrix
	mean, maxAbs      float32
	ones              []float32
}

func newSpectrum(f *kernel.Function, addWork func(int)) *Spectrum {
	gram, m := gramMatrix(f, addWork), f.Points.Rows
	s := &Spectrum{Symmetric: !f.Flipped, rowMeans: simd.NewMatrix(1, m), ones: simd.Ones(m)}
	s.maxAbs = max(simd.MaxAbs(gram.Data), simd.Tiny)
	for i := range m {
		s.rowMeans.Data[i] = s.centre(gram.Row(i))
	}
	offsets := s.rowMeans.Clone().Data
	s.mean = s.centre(offsets)
	for i := range m {
		simd.Axpby(gram.Row(i), 1/s.maxAbs, gram.Row(i), -1/s.maxAbs, offsets)
	}
	s.Values, s.vectors = linalg.LeadingEigen(gram.Float64(), m, 1, addWork)
	s.Floor = leastEigenvalue * (s.Values[0] + float64(m)*float64(s.mean/s.maxAbs))
	return s
}

// centre subtracts from x its mean, and returns that.
func (s *Spectrum) centre(x []float32) float32 {
	if !s.Symmetric {
		return 0
	}
	mean := simd.Sum(x) / float32(s.rowMeans.Cols)
	simd.AddScaled(x, -mean, s.ones)
	return mean
}

// Basis returns the directions of the listed eigenvalues. Zeros make them up to the least number.
func (s *Spectrum) Basis(kept []int, least int) Basis {
	m := len(s.Values)
	directions := simd.NewMatrix(max(len(kept), least), m)
	for i, at := range kept {
		value := float64(m)
		if s.Symmetric {
			value = math.Abs(s.Values[at]) * float64(s.maxAbs)
		}
		simd.Scale(directions.Row(i), float32(1/math.Sqrt(value)), s.vectors.Row(at))
		s.centre(directions.Row(i)) // rounding leaves a trace of the constant direction
	}
	b := Basis{CentreSquare: float64(s.mean)}
	b.Coefficients.Transpose(directions)
	b.Centre = simd.Mul(new(simd.Matrix), s.rowMeans, &b.Coefficients).Data
	return b
}

// gramMatrix returns the kernel between the landmarks, or their dot products if it is not symmetric.
func gramMatrix(f *kernel.Function, addWork func(int)) *simd.Matrix {
	m := f.Points.Rows
	gram, block := simd.NewMatrix(m, m), new(simd.Matrix)
	for from := 0; from < m; from += blockRows {
		rows := f.Points.Slice(from, min(from+blockRows, m))
		if f.Flipped {
			simd.MulT(block, rows, &f.Points)
		} else {
			f.Between(block, rows)
		}
		copy(gram.Data[from*gram.Stride:], block.Data)
		addWork(rows.Rows * f.Flops())
	}
	return gram
}

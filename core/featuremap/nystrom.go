package featuremap

import (
	"math"

	"github.com/hebb-ml/hebb/core/kernel"
	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/simd"
)

// leastEigenvalue is the share of the first below which an eigenvalue is float32's rounding.
const leastEigenvalue = 3e-7

// span is an orthonormal basis, in feature space, of the landmarks' principal directions.
type span struct {
	// basis takes a row's kernel values to its coordinates: U·Λ^−½, for the centred Gram matrix U·Λ·Uᵀ.
	basis simd.Matrix
	// The landmarks' mean in feature space: its coordinates, and its squared length.
	centre []float32
	square float64
	// polarity is the sign of each direction's eigenvalue, for anchor.
	polarity []float32
}

// nystrom returns a span of at most most directions. Zeros make them up to least.
//
// A kernel that is not symmetric goes through KᵀK/m (L 4.19), whose features are the values over √m.
// U then holds the directions in which those can vary.
func nystrom(f *kernel.Function, least, most int, anchored bool, addWork func(int)) (s span) {
	gram, m := gramMatrix(f, addWork), f.Points.Rows
	means, ones := simd.NewMatrix(1, m), simd.Ones(m)
	centre := func(x []float32) float32 {
		if f.Flipped {
			return 0
		}
		mean := simd.Sum(x) / float32(m)
		simd.AddScaled(x, -mean, ones)
		return mean
	}
	peak := max(simd.MaxAbs(gram.Data), simd.Tiny)
	for i := range m {
		means.Data[i] = centre(gram.Row(i))
	}
	offsets := means.Clone().Data
	mean := centre(offsets)
	for i := range m {
		simd.Axpby(gram.Row(i), 1/peak, gram.Row(i), -1/peak, offsets)
	}
	values, vectors := linalg.LeadingEigen(gram.Float64(), m, 1, addWork)
	// Negative eigenvalues have no features, and positive ones of their size would magnify new rows.
	// An anchored span is only a set of functions to fit with, so it takes both signs, by size.
	floor, last := leastEigenvalue*(values[0]+float64(m)*float64(mean/peak)), m-1
	if !anchored {
		floor = max(floor, -values[last])
	}
	var kept []int
	for first := 0; len(kept) < min(m, most) && max(values[first], -values[last]) > floor; {
		if values[first] >= -values[last] {
			kept, first = append(kept, first), first+1
		} else {
			kept, last = append(kept, last), last-1
		}
	}
	basis := simd.NewMatrix(max(len(kept), least), m)
	s.polarity = simd.Ones(basis.Rows)
	for i, at := range kept {
		value := math.Abs(values[at])
		s.polarity[i] = float32(values[at] / value)
		if value *= float64(peak); f.Flipped {
			value = float64(m)
		}
		simd.Scale(basis.Row(i), float32(1/math.Sqrt(value)), vectors.Row(at))
		centre(basis.Row(i)) // rounding leaves a trace of the constant direction
	}
	s.basis.Transpose(basis)
	s.centre, s.square = simd.Mul(new(simd.Matrix), means, &s.basis).Data, float64(mean)
	return s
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

package hebbian

import (
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/norm"
	"github.com/hebb-ml/hebb/core/simd"
)

// view is what answers need. It is derived from the weights when they have changed.
type view struct {
	current    bool
	components simd.Matrix
	filters    simd.Matrix // J(w) for each component
	project    simd.Linear
	back       *simd.Matrix // takes a projection to a row, or is nil until needed
	basis      linalg.Basis

	y, z, score simd.Matrix
}

// Changed must be called when the weights have changed.
func (l *Layer) Changed() { l.view.current = false }

func (l *Layer) look() *view {
	if !l.view.current {
		l.deriveView()
	}
	return &l.view
}

func (l *Layer) deriveView() {
	v := &l.view
	if l.Orthogonal {
		l.orthonormalize(&v.components, &l.W)
	} else {
		copy(v.components.Resize(l.K, l.W.Cols).Data, l.W.Data)
	}
	v.filters.Resize(l.K, l.W.Cols)
	for i := range l.K {
		norm.Dual(l.Norm, v.filters.Row(i), v.components.Row(i), l.scratch)
	}
	v.project.Set(&v.filters)
	v.current, v.back = true, nil
}

// weightDegree is the power of the rows' size to which the weights are proportional.
func (l *Layer) weightDegree() int {
	if l.Rule.Sized {
		return 1
	}
	return 0
}

// Projection gives the width and the degree of a projection.
func (l *Layer) Projection() (cols, degree int) {
	return l.K, 1 + l.weightDegree()
}

// Project returns the responses O = v·J(w): one product, whatever the norm.
func (l *Layer) Project(z *simd.Matrix) learn.Answer {
	v := l.look()
	return learn.Answer{Values: v.project.Apply(&v.y, z), Unit: 1, Degree: 1 + l.weightDegree()}
}

// Reconstruct returns the rows in the span of the components that project to y. The components
// need not be orthogonal, nor of unit length.
func (l *Layer) Reconstruct(y *simd.Matrix) (*simd.Matrix, error) {
	return l.reconstruct(y), nil
}

func (l *Layer) reconstruct(y *simd.Matrix) *simd.Matrix {
	v := l.look()
	if v.back == nil {
		if v.back = &v.components; !l.Orthogonal {
			v.back = linalg.Biorthogonal(&v.components, &v.filters)
		}
	}
	return simd.Mul(&v.z, y, v.back)
}

// Score returns each row's squared Euclidean distance from its reconstruction. Minor components
// point where the data does not go, so for them it is the squared length of the reconstruction.
func (l *Layer) Score(z *simd.Matrix) learn.Answer {
	missed := l.reconstruct(l.Project(z).Values)
	if !l.Rule.Minor {
		simd.AddScaled(missed.Data, -1, z.Data)
	}
	return learn.SquaredLengths(&l.view.score, missed)
}

// Properties lists the components and their variances.
func (l *Layer) Properties() []learn.Property {
	return []learn.Property{
		{Name: "components", Degree: l.weightDegree(), Get: func() learn.Values { return learn.Table(&l.look().components, 1) }},
		{Name: "explainedVariance", Degree: 2, Get: func() learn.Values { return learn.Vector(l.explained()) }},
		{Name: "explainedVarianceRatio", Get: func() learn.Values { return learn.Vector(l.ratios()) }},
	}
}

// explained returns the sample variance along each component, which divides by n − 1.
func (l *Layer) explained() []float64 {
	n := float64(l.Input.Count)
	variances := make([]float64, l.K)
	for i := range variances {
		variances[i] = l.variance(i) * n / max(1, n-1)
	}
	return variances
}

// ratios returns each component's share of the total variance. A norm without an inner product has
// no total of its own, so there the share is of the Euclidean variance that the term O·w carries.
// Estimates from a stream can overlap; they are scaled to sum to no more than 1.
func (l *Layer) ratios() []float64 {
	ratios, sum := make([]float64, l.K), 0.0
	for i := range ratios {
		ratios[i] = l.variance(i)
		if w := l.W.Row(i); !norm.IsQuadratic(l.Norm) {
			length := max(norm.Dual(l.Norm, l.spare, w, l.scratch), simd.Tiny)
			ratios[i] *= float64(simd.Dot(w, w)) / (length * length)
		}
		sum += ratios[i]
	}
	total := max(sum*(1+1e-15*float64(l.K)), l.Total(), simd.Tiny)
	for i := range ratios {
		ratios[i] /= total
	}
	return ratios
}

// Cost is the share of the variance that principal components miss, or that minor ones hold.
func (l *Layer) Cost() float64 {
	share := 0.0
	for _, ratio := range l.ratios() {
		share += ratio
	}
	if l.Rule.Minor {
		return share
	}
	return max(0, 1-share)
}

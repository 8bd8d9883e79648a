package hebbian

import (
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/linalg"
	"github.com/hebb-ml/hebb/core/monitor"
	"github.com/hebb-ml/hebb/core/norm"
	"github.com/hebb-ml/hebb/core/simd"
)

// answerCache holds the matrices that answers need. They are recomputed after the weights change.
type answerCache struct {
	valid      bool
	components simd.Matrix
	filters    simd.Matrix // J(w) for each component
	project    simd.Linear
	inverse    *simd.Matrix // takes a projection to a row, or is nil until needed
	basis      linalg.Basis

	y, z, score simd.Matrix
	split       monitor.Split
}

// Invalidate must be called when the weights have changed.
func (l *Layer) Invalidate() { l.cache.valid = false }

// cached returns the cache, brought up to date.
func (l *Layer) cached() *answerCache {
	if !l.cache.valid {
		l.updateCache()
	}
	return &l.cache
}

func (l *Layer) updateCache() {
	c := &l.cache
	if l.Orthogonal {
		l.orthonormalize(&c.components, &l.W)
	} else {
		copy(c.components.Resize(l.K, l.W.Cols).Data, l.W.Data)
	}
	c.filters.Resize(l.K, l.W.Cols)
	for i := range l.K {
		norm.Dual(l.Norm, c.filters.Row(i), c.components.Row(i), l.scratch)
	}
	c.project.Set(&c.filters)
	c.valid = true
	c.inverse = nil
}

// weightDegree is the power of the rows' size to which the weights are proportional.
func (l *Layer) weightDegree() int {
	if l.Rule.ScalesWithData {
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
	c := l.cached()
	return learn.Answer{Values: c.project.Apply(&c.y, z), Unit: 1, Degree: 1 + l.weightDegree()}
}

// Reconstruct returns the rows in the span of the components that project to y. The components
// need not be orthogonal, nor of unit length.
func (l *Layer) Reconstruct(y *simd.Matrix) (*simd.Matrix, error) {
	return l.reconstruct(y), nil
}

func (l *Layer) reconstruct(y *simd.Matrix) *simd.Matrix {
	c := l.cached()
	if c.inverse == nil {
		c.inverse = &c.components
		if !l.Orthogonal {
			c.inverse = linalg.Biorthogonal(&c.components, &c.filters)
		}
	}
	return simd.Mul(&c.z, y, c.inverse)
}

// Residual returns each row's squared Euclidean distance from its reconstruction. Minor components
// point where the data does not go, so for them it is the squared length of the reconstruction.
func (l *Layer) Residual(z *simd.Matrix) learn.Answer {
	residual := l.reconstruct(l.Project(z).Values)
	if !l.Rule.Minor {
		simd.AddScaled(residual.Data, -1, z.Data)
	}
	return learn.SquaredLengths(&l.cache.score, residual)
}

// Split is as in learn.Splitter. A rough one takes the components from the row in turn, which needs no inverse.
func (l *Layer) Split(z *simd.Matrix, rough bool) *monitor.Split {
	c := l.cached()
	s := &c.split
	s.Y = l.Project(z).Values
	s.Filters = &c.filters
	s.Principal = !l.Rule.Minor && l.Norm == norm.Euclidean && !l.Rule.ScalesWithData
	s.Variances = s.Variances[:0]
	s.RestVariance = l.Input.Variance()
	if rough {
		s.Rest = c.z.Resize(1, z.Cols)
		copy(s.Rest.Data, z.Data)
	} else {
		s.Rest = l.reconstruct(s.Y)
		simd.AddScaled(s.Rest.Data, -1, z.Data)
	}
	for i := range l.K {
		w, filter := c.components.Row(i), c.filters.Row(i)
		square := max(float64(simd.Dot(w, filter)), simd.Tiny) // the component's squared length in the norm
		s.Variances = append(s.Variances, l.variance(i)*square)
		s.RestVariance -= l.variance(i) * float64(simd.Dot(w, w)) / square
		if rough {
			simd.AddScaled(s.Rest.Data, -simd.Dot(s.Rest.Data, filter)/float32(square), w)
		}
	}
	return s
}

// Properties lists the components and their variances.
func (l *Layer) Properties() []learn.Property {
	return []learn.Property{
		{Name: "components", Degree: l.weightDegree(), Get: func() learn.Values { return learn.Table(&l.cached().components, 1) }},
		{Name: "explainedVariance", Degree: 2, Get: func() learn.Values { return learn.Vector(l.explained()) }},
		{Name: "explainedVarianceRatio", Get: func() learn.Values { return learn.Vector(l.ratios()) }},
	}
}

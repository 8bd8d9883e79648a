package ica

import (
	"math"

	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/monitor"
	"github.com/hebb-ml/hebb/core/simd"
)

// answerCache holds the matrices that answers need. They are recomputed after the units change.
type answerCache struct {
	valid            bool
	unmixing, mixing simd.Matrix // both components × columns, for standardised rows

	decorrelator       decorrelator
	units, y, z, score simd.Matrix
	split              monitor.Split
}

// cached returns the cache, brought up to date.
func (l *learner) cached() *answerCache {
	c := &l.cache
	if !c.valid {
		// Orthonormal units have uncorrelated responses of variance 1.
		copy(c.units.Resize(l.w.Rows, l.w.Cols).Data, l.w.Data)
		c.decorrelator.decorrelateDirections(&c.units)
		simd.Mul(&c.unmixing, &c.units, &l.white.Forward)
		simd.Mul(&c.mixing, &c.units, &l.white.Back)
		c.valid = true
	}
	return c
}

// sortAndOrient orders the units by the variance that they add to a row, and makes the largest entry of
// each component positive.
func (l *learner) sortAndOrient() {
	l.cache.valid = false
	mixing := &l.cached().mixing
	unmixing := l.unmixing()
	k := l.w.Rows
	order := make([]int32, k)
	moment := simd.NewVector(k)
	stds := make([]float64, k)
	for i := range k {
		stds[i] = simd.Length(mixing.Row(i))
		largest := 0.0
		for _, weight := range unmixing.Data[i*unmixing.Cols:][:unmixing.Cols] {
			if math.Abs(weight) > 1.00001*math.Abs(largest) { // among equals the first decides, not rounding
				largest = weight
			}
		}
		simd.Scale(l.w.Row(i), float32(math.Copysign(1, largest)), l.w.Row(i))
		at := i
		for ; at > 0 && stds[order[at-1]] < stds[i]; at-- {
			order[at] = order[at-1]
			moment[at] = moment[at-1]
		}
		order[at] = int32(i)
		moment[at] = l.moment[i]
	}
	l.w = *new(simd.Matrix).Gather(&l.w, order)
	l.moment = moment
	l.cache.valid = false
}

func (l *learner) Projection() (cols, degree int) { return l.w.Rows, 0 }

func (l *learner) Project(z *simd.Matrix) learn.Answer {
	c := l.cached()
	return learn.Answer{Values: simd.MulT(&c.y, z, &c.unmixing), Unit: 1}
}

// Reconstruct mixes sources. With fewer than the rank, that is the least-squares estimate of a row.
func (l *learner) Reconstruct(y *simd.Matrix) (*simd.Matrix, error) {
	c := l.cached()
	return simd.Mul(&c.z, y, &c.mixing), nil
}

// Residual returns each row's squared distance from its reconstruction.
func (l *learner) Residual(z *simd.Matrix) learn.Answer {
	return learn.SquaredLengths(&l.cache.score, l.Split(z, false).Rest)
}

// Split is as in learn.Splitter. Every source has the variance 1.
func (l *learner) Split(z *simd.Matrix, _ bool) *monitor.Split {
	c := l.cached()
	s := &c.split
	s.Y = l.Project(z).Values
	s.Filters = &c.unmixing
	s.Rest = simd.Mul(&c.z, s.Y, &c.mixing)
	simd.AddScaled(s.Rest.Data, -1, z.Data)
	s.RestVariance = l.Input.Variance() - float64(simd.Dot(c.mixing.Data, c.mixing.Data))
	s.Variances = s.Variances[:0]
	for range s.Y.Cols {
		s.Variances = append(s.Variances, 1)
	}
	return s
}

// Properties are in the user's units whatever the scale, so they apply to centred rows as they are.
func (l *learner) Properties() []learn.Property {
	return []learn.Property{{Name: "components", Get: l.unmixing}, {Name: "unmixing", Get: l.unmixing}, {Name: "mixing", Get: l.mixing}}
}

func (l *learner) unmixing() learn.Values {
	values := learn.Table(&l.cached().unmixing, 1)
	scales := l.Input.Gains()
	for at := range values.Data {
		values.Data[at] *= scales[at%values.Cols]
	}
	return values
}

func (l *learner) mixing() learn.Values {
	values := learn.Table(new(simd.Matrix).Transpose(&l.cached().mixing), 1)
	scales := l.Input.Gains()
	for at, value := range values.Data {
		values.Data[at] = unscale(value, scales[at/values.Cols])
	}
	return values
}

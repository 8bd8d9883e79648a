package pca

import (
	"math"

	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/monitor"
	"github.com/hebb-ml/hebb/core/simd"
)

// The layer gives the answers, once its weights are up to date.

func (l *learner) Project(z *simd.Matrix) learn.Answer {
	l.Settle()
	return l.Layer.Project(z)
}

func (l *learner) Reconstruct(y *simd.Matrix) (*simd.Matrix, error) {
	l.Settle()
	return l.Layer.Reconstruct(y)
}

func (l *learner) Residual(z *simd.Matrix) learn.Answer {
	l.Settle()
	return l.Layer.Residual(z)
}

// Split is as in learn.Splitter. A rough one takes the leading rows of the sketch for the components.
func (l *learner) Split(z *simd.Matrix, rough bool) *monitor.Split {
	if !rough || l.sketch.Rows == 0 {
		l.Settle()
		return l.Layer.Split(z, rough)
	}
	s := &l.rough
	s.Y = l.y.Resize(1, l.K)
	s.Variances = l.sketch.Squares[:l.K]
	s.Rest = l.rest.Resize(1, z.Cols)
	s.RestVariance = l.Input.Variance()
	copy(s.Rest.Data, z.Data)
	for i, variance := range s.Variances {
		s.RestVariance -= variance
		deviation := float32(math.Sqrt(variance + simd.Tiny))
		s.Y.Data[i] = simd.Dot(s.Rest.Data, l.sketch.Row(i)) / deviation
		simd.AddScaled(s.Rest.Data, -s.Y.Data[i]/deviation, l.sketch.Row(i))
	}
	return s
}

func (l *learner) Properties() []learn.Property {
	properties := l.Layer.Properties()
	for i, property := range properties {
		properties[i].Get = func() learn.Values {
			l.Settle()
			return property.Get()
		}
	}
	return properties
}

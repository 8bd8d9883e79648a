package pca

import (
	"github.com/hebb-ml/hebb/core/learn"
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

func (l *learner) Score(z *simd.Matrix) learn.Answer {
	l.Settle()
	return l.Layer.Score(z)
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

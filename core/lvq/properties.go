package lvq

import (
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/simd"
)

func (l *learner) Properties() []learn.Property {
	properties := []learn.Property{
		{Name: "prototypes", Get: l.prototypes},
		{Name: "prototypeClasses", Get: l.prototypeClasses},
		{Name: "relevances", Get: l.relevances},
	}
	s, isSided := l.metric.(*sided)
	if !isSided {
		return append(properties, learn.Property{Name: "omega", Get: l.omega})
	}
	if s.left.Rows > 0 {
		properties = append(properties, learn.Property{Name: "left", Get: func() learn.Values { return learn.Table(&s.left, 1) }})
	}
	if s.right.Rows > 0 {
		properties = append(properties, learn.Property{Name: "right", Get: func() learn.Values { return learn.Table(&s.right, 1) }})
	}
	return properties
}

func (l *learner) prototypes() learn.Values {
	return learn.Values{Rows: l.w.Rows, Cols: l.w.Cols, Data: l.input.Restore(l.w)}
}

func (l *learner) prototypeClasses() learn.Values {
	classes := make([]float64, len(l.classes))
	for i, class := range l.classes {
		classes[i] = float64(class)
	}
	return learn.Vector(classes)
}

// relevances is the diagonal of AᵀA times the variances of the scaled columns, as shares of the sum.
func (l *learner) relevances() learn.Values {
	shares, trace := l.metric.squares(), 0.0
	// A large weight on a column that hardly varies adds little to any distance.
	variances := l.input.Variances()
	for j := range shares {
		shares[j] *= float64(variances[j]) + simd.Tiny
		trace += shares[j]
	}
	for j := range shares {
		shares[j] /= trace
	}
	return learn.Vector(shares)
}

// omega is the map for differences in the user's units: a matrix, or else its diagonal.
func (l *learner) omega() learn.Values {
	weights := l.metric.weights()
	if isSided(l.options) {
		weights = new(simd.Matrix)
		l.metric.adjoint(weights, identity(l.mapped.Cols, l.mapped.Cols))
	}
	values, gains := learn.Table(weights, 1/l.input.InternalScale()), l.input.Gains()
	for at := range values.Data {
		values.Data[at] *= gains[at%len(gains)]
	}
	if l.options.Rank == 0 {
		return learn.Vector(values.Data)
	}
	return values
}

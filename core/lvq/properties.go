package lvq

import (
	"github.com/hebb-ml/hebb/core/distance"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/relevance"
	"github.com/hebb-ml/hebb/core/simd"
)

func (l *learner) Properties() []learn.Property {
	properties := append([]learn.Property{
		{Name: "prototypes", Get: l.prototypes},
		{Name: "prototypeClasses", Get: l.prototypeClasses},
		{Name: "relevances", Get: l.relevances},
	}, l.Map.Properties(l.input)...)
	for i, property := range properties {
		properties[i].Get = func() learn.Values {
			l.Settle()
			return property.Get()
		}
	}
	return properties
}

func (l *learner) prototypes() learn.Values {
	return learn.Values{Rows: l.W.Rows, Cols: l.W.Cols, Data: l.input.Restore(l.W)}
}

func (l *learner) prototypeClasses() learn.Values {
	classes := make([]float64, len(l.Codebook.Classes))
	for i, class := range l.Codebook.Classes {
		classes[i] = float64(class)
	}
	return learn.Vector(classes)
}

// relevances is the diagonal of AᵀA times the variances of the scaled columns, as fractions of the sum.
func (l *learner) relevances() learn.Values {
	relevances := l.Map.Squares()
	trace := 0.0
	// A large weight on a column that hardly varies adds little to any distance.
	variances := l.input.Variances()
	for j := range relevances {
		relevances[j] *= float64(variances[j]) + simd.Tiny
		trace += relevances[j]
	}
	for j := range relevances {
		relevances[j] /= trace
	}
	return learn.Vector(relevances)
}

// Metric returns the distance in the user's units.
func (l *learner) Metric() (*option.Metric, error) {
	l.Settle()
	metric := l.Map.Metric(l.input)
	why := distance.WhyNotQuadratic(l.options)
	if metric == nil {
		why = "relevance " + l.options.Relevance + " has one for each class"
	}
	if why != "" {
		return nil, fault.New(fault.Option, "this classifier has no single quadratic metric: %s", why)
	}
	if !l.objective.Distance.Euclidean {
		metric = &option.Metric{M: l.quadraticForm()}
	}
	metric.Gamma = l.gamma
	return metric, nil
}

// quadraticForm returns the M of any quadratic distance, whose gradient is 2·M·x.
func (l *learner) quadraticForm() [][]float64 {
	cols := l.W.Cols
	scales := l.input.Scales()
	axis := simd.NewMatrix(1, cols)
	m := simd.Make[float64](cols * cols)
	for i := range cols {
		axis.Data[i] = 1
		l.objective.DistanceGradient(&l.gradient, axis, 0)
		for j, value := range l.gradient.Data[:i+1] {
			m[i*cols+j] = float64(value) / 2 * scales[i] * scales[j]
			m[j*cols+i] = m[i*cols+j]
		}
		axis.Data[i] = 0
	}
	return relevance.Nested(learn.Values{Cols: cols, Data: m})
}

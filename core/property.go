package core

import (
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/schema"
	"github.com/hebb-ml/hebb/core/simd"
)

// Metric returns a classifier's learned distance on its numeric columns, for the metric option of a projection.
func (m *Model) Metric() (_ *option.Metric, err error) {
	defer fault.Catch(&err)
	if m.options.Signal() {
		return nil, fault.New(fault.Option, "a model of a signal has no metric for plain rows")
	}
	if m.state == nil {
		return nil, m.errUntrained()
	}
	if m.state.classifier == nil {
		return nil, fault.New(fault.Option, "option metric takes a trained lvq, not a %s model", m.kind)
	}
	metric, err := m.state.classifier.Metric()
	if err == nil && !m.state.encoder.NumericMetric(metric) {
		return nil, fault.New(fault.Option, "this classifier has no metric for a projection, since all its columns are categories")
	}
	return metric, err
}

// Property returns a copy of one of Info's Properties, such as components or prototypes.
func (m *Model) Property(name string) (_ Values, err error) {
	defer fault.Catch(&err)
	m = m.owner()
	if m.learned() == nil {
		return Values{}, m.errUntrained()
	}
	for _, property := range m.properties() {
		if property.Name == name {
			return byColumn(m.state.encoder.Schema, name, property.Get()), nil
		}
	}
	return Values{}, fault.New(fault.Usage, "this %s model has no %s", m.kind, name)
}

func (m *Model) properties() []learn.Property {
	switch s := m.learned(); {
	case s == nil:
		return nil
	case s.signal != nil:
		return signalProperties(s.signal.Bank, s.Properties())
	default:
		return s.Properties()
	}
}

// byColumn gives a value for each of the user's columns to the properties that can have one. Weights
// keep a value for each feature.
func byColumn(s *schema.Schema, name string, byFeature Values) Values {
	var convert func(s *schema.Schema, dst, features []float64)
	switch name {
	case "mean", "prototypes", "landmarks":
		convert = schema.DecodeRow[float64]
	case "relevances":
		convert = schema.SumByColumn[float64]
	}
	if convert == nil || s.IsPlain() {
		return byFeature
	}
	rows := max(1, byFeature.Rows)
	values := Values{Rows: byFeature.Rows, Cols: s.Cols, Data: simd.Make[float64](rows * s.Cols)}
	for i := range rows {
		convert(s, values.Data[i*s.Cols:], byFeature.Data[i*byFeature.Cols:])
	}
	return values
}

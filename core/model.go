// Package core is Hebb's learning, in pure Go and without I/O. It checks input, leads it through a
// pipeline of stages to a learner, and saves and loads the result.
//
// Built natively it runs on plain Go. Package host runs the same code with SIMD, several times faster.
package core

import (
	"slices"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/pipeline"
)

type (
	// Options configures a model. Its zero value gives the defaults.
	Options = option.Set
	// Batch is rows of numbers, perhaps with column names and labels.
	Batch = data.Batch
	// Label names a class.
	Label = data.Label
	// Values is a property of a model: a vector or a matrix.
	Values = learn.Values
)

// Model is a projection or a classifier. Its errors are *fault.Error, and after one it is as it
// was. It is not safe for concurrent use.
type Model struct {
	kind    string
	options Options // the user's options and the fixed defaults; they never change
	state   *state  // nil until the model has learned
	fit     *fit    // a fit in progress
	backup  backup

	answer, matched buffer
}

// state is all that a model has learned.
type state struct {
	*pipeline.Pipeline
	classifier learn.Classifier // the learner, if it is one
	columns    []string
	classes    classes
}

// New returns an untrained model of one of option.Kinds.
func New(kind string, options Options) (*Model, error) {
	m, err := newModel(kind, options)
	if err != nil {
		return nil, err
	}
	if err := m.checkLearns(); err != nil {
		return nil, err
	}
	return m, nil
}

// Untrained returns a model with the same options that has learned nothing.
func (m *Model) Untrained() *Model { return &Model{kind: m.kind, options: m.options} }

func newModel(kind string, options Options) (*Model, error) {
	options, err := resolveOptions(kind, options)
	if err != nil {
		return nil, err
	}
	return &Model{kind: kind, options: options}, nil
}

func (m *Model) newState(cols int, columns []string) (s *state, err error) {
	if cols < 1 {
		return nil, fault.New(fault.Shape, "the rows have no columns")
	}
	if cols > data.MaxColumns {
		return nil, fault.New(fault.Limit, "the rows have %d columns, and the limit is %d", cols, data.MaxColumns)
	}
	if shape := m.options.Shape; shape != nil && shape[0]*shape[1] != cols {
		return nil, fault.New(fault.Shape, "option shape is %d × %d, but the rows have %d values", shape[0], shape[1], cols)
	}
	created := &state{columns: slices.Clone(columns)}
	setup := learn.Setup{Options: &m.options, Labels: func() []Label { return created.classes.labels }}
	if created.Pipeline, err = pipeline.New(pipeline.Layout{Numeric: cols, Robust: m.kind == option.LVQ}, setup, m.maker()); err != nil {
		return nil, err
	}
	created.classifier, _ = created.Learner.(learn.Classifier)
	return created, nil
}

func (m *Model) errUntrained() error {
	return fault.New(fault.Untrained, "the %s model is untrained: call train or step first", m.kind)
}

// Metric returns a classifier's learned distance, for the metric option of a projection.
func (m *Model) Metric() (_ *option.Metric, err error) {
	defer fault.Catch(&err)
	if m.state == nil {
		return nil, m.errUntrained()
	}
	if m.state.classifier == nil {
		return nil, fault.New(fault.Option, "option metric takes a trained lvq, not a %s model", m.kind)
	}
	return m.state.classifier.Metric()
}

// Property returns a copy of one of Info's Properties, such as components or prototypes.
func (m *Model) Property(name string) (_ Values, err error) {
	defer fault.Catch(&err)
	if m.state == nil {
		return Values{}, m.errUntrained()
	}
	for _, property := range m.state.Properties() {
		if property.Name == name {
			return property.Get(), nil
		}
	}
	return Values{}, fault.New(fault.Usage, "this %s model has no %s", m.kind, name)
}

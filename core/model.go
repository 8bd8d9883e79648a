// Package core is Hebb's learning, in pure Go and without I/O. It checks input, standardises it,
// hands it to a learner, and saves and loads the result.
//
// Built natively it runs on plain Go. Package host runs the same code with SIMD, several times faster.
package core

import (
	"cmp"
	"slices"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/featuremap"
	"github.com/hebb-ml/hebb/core/ica"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/lvq"
	"github.com/hebb-ml/hebb/core/mca"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/pca"
	"github.com/hebb-ml/hebb/core/scale"
	"github.com/hebb-ml/hebb/core/simd"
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

// kinds holds each kind's check of its options, and its learner.
var kinds = map[string]struct {
	check func(*Options) error
	make  func(learn.Setup) (learn.Learner, error)
}{
	option.PCA: {pca.Check, pca.New},
	option.MCA: {mca.Check, mca.New},
	option.ICA: {ica.Check, ica.New},
	option.LVQ: {lvq.Check, lvq.New},
}

// Model is a projection or a classifier. Its errors are *fault.Error, and after one it is as it
// was. It is not safe for concurrent use.
type Model struct {
	kind  string
	given Options // the user's options and the fixed defaults
	state *state  // nil until the model has learned
	fit   *fit    // a fit in progress
	undo  undo

	z               simd.Matrix
	answer, matched buffer
}

// state is all that a model has learned.
type state struct {
	options    Options // with what was set from the data
	frame      *learn.Input
	learner    learn.Learner
	classifier learn.Classifier // the learner, if it is one
	columns    []string
	classes    classes
}

// New returns an untrained model of one of option.Kinds.
func New(kind string, options Options) (*Model, error) {
	options, err := options.Resolve(kind)
	if err != nil {
		return nil, err
	}
	if metric := options.Metric; metric != nil && metric.Gamma > 0 && kind != option.MCA {
		options.Kernel, options.Gamma = cmp.Or(options.Kernel, "adaptive"), cmp.Or(options.Gamma, metric.Gamma)
	}
	if err := featuremap.Check(&options, kinds[kind].check); err != nil {
		return nil, err
	}
	return &Model{kind: kind, given: options}, nil
}

func (m *Model) newState(options Options, cols int, columns []string) (*state, error) {
	if cols < 1 {
		return nil, fault.New(fault.Shape, "the rows have no columns")
	}
	if cols > data.MaxColumns {
		return nil, fault.New(fault.Limit, "the rows have %d columns, and the limit is %d", cols, data.MaxColumns)
	}
	if shape := options.Shape; shape != nil && shape[0]*shape[1] != cols {
		return nil, fault.New(fault.Shape, "option shape is %d × %d, but the rows have %d values", shape[0], shape[1], cols)
	}
	s := &state{options: options, columns: slices.Clone(columns)}
	s.frame = scale.New(cols, &s.options)
	learner, err := featuremap.New(m.kind, learn.Setup{Options: &s.options, Input: s.frame, Labels: func() []Label { return s.classes.labels }}, kinds[m.kind].make)
	if s.learner = learner; err != nil {
		return nil, err
	}
	s.classifier, _ = learner.(learn.Classifier)
	s.frame.Follower, _ = learner.(scale.Follower)
	return s, nil
}

// reportedOptions returns the options together with what was set from the data.
func (s *state) reportedOptions() Options {
	options := s.options
	if reporter, ok := s.learner.(learn.Reporter); ok {
		reporter.Report(&options)
	}
	return options
}

func (m *Model) untrained() error {
	return fault.New(fault.Untrained, "the %s model is untrained: call train or step first", m.kind)
}

func (s *state) properties() []learn.Property {
	mean := learn.Property{Name: "mean", Get: func() Values { return learn.Vector(s.frame.Mean()) }}
	return append(s.learner.Properties(), mean)
}

// Metric returns a classifier's learned distance, for the metric option of a projection.
func (m *Model) Metric() (_ *option.Metric, err error) {
	defer fault.Catch(&err)
	if m.state == nil {
		return nil, m.untrained()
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
		return Values{}, m.untrained()
	}
	for _, property := range m.state.properties() {
		if property.Name == name {
			values := property.Get()
			for i := range values.Data {
				for range property.Degree {
					values.Data[i] /= m.state.frame.InternalScale()
				}
			}
			return values, nil
		}
	}
	return Values{}, fault.New(fault.Usage, "this %s model has no %s", m.kind, name)
}

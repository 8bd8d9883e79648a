// Package core is Hebb's learning, in pure Go and without I/O. It checks input, leads it through a
// pipeline of stages to a learner, and saves and loads the result.
//
// Built natively it runs on plain Go. Package host runs the same code with SIMD, several times faster.
package core

import (
	"slices"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/distance"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/pipeline"
	"github.com/hebb-ml/hebb/core/schema"
	"github.com/hebb-ml/hebb/core/signal"
	"github.com/hebb-ml/hebb/core/simd"
	"github.com/hebb-ml/hebb/internal/abi"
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

// Model is a model of one of option.Kinds. Its errors are *fault.Error, and after one it is as it
// was. It is not safe for concurrent use.
type Model struct {
	kind       string
	supervised bool
	regresses  bool    // whether its labels are quantities
	options    Options // the user's options and the fixed defaults; they never change
	state      *state  // nil until the model has learned
	fit        *fit    // a fit in progress
	backup     backup
	growth     growth
	// source is set in a stream, which has no state of its own and answers from that model's.
	source *Model
	// revision changes whenever the state may have, so that a stream knows when an answer is out of date.
	revision int

	notes data.Notes

	// Scratch memory.
	row          Batch
	answer       buffer
	explanations simd.Matrix
	signalMemory *signalMemory
}

// state is all that a model has learned.
type state struct {
	encoder *schema.Encoder
	signal  *signal.Stage // nil for plain rows; with it, the encoder only names the columns
	*pipeline.Pipeline
	classifier learn.Classifier // the learner, if it is one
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
func (m *Model) Untrained() *Model {
	return &Model{kind: m.kind, supervised: m.supervised, regresses: m.regresses, options: m.options}
}

func newModel(kind string, options Options) (*Model, error) {
	options, err := resolveOptions(kind, options)
	if err != nil {
		return nil, err
	}
	if err := simd.Claim(modelBytes); err != nil {
		return nil, err
	}
	return &Model{kind: kind, supervised: abi.Supervised(kind), regresses: slices.Contains(abi.Regressors, kind), options: options}, nil
}

// policy says what the model can do with columns that are not plain numbers.
func (m *Model) policy() schema.Policy {
	o := &m.options
	fixedColumns := o.Shape != nil || o.Initial != nil || distance.ComparesNeighbours(o)
	return schema.Policy{Supervised: m.supervised, Categories: m.kind == option.VQ, Indicators: !fixedColumns, Missing: o.Missing}
}

func checkWidth(cols int) error {
	if cols < 1 {
		return fault.New(fault.Shape, "the rows have no columns")
	}
	if cols > data.MaxColumns {
		return fault.New(fault.Limit, "the rows have %d columns, and the limit is %d", cols, data.MaxColumns)
	}
	return nil
}

func (m *Model) newState(columns *schema.Schema) (*state, error) {
	cols := columns.Width()
	if err := checkWidth(cols); err != nil {
		return nil, err
	}
	if shape := m.options.Shape; shape != nil && shape[0]*shape[1] != cols {
		return nil, fault.New(fault.Shape, "option shape is %d × %d, but the rows have %d values", shape[0], shape[1], cols)
	}
	s := &state{encoder: schema.NewEncoder(columns, m.policy())}
	return s, m.addPipeline(s, columns.Numeric(), columns.Indicators(), &m.options)
}

func (m *Model) addPipeline(s *state, numeric, indicators int, options *Options) (err error) {
	layout := pipeline.Layout{Numeric: numeric, Indicators: indicators, Robust: m.supervised || m.kind == option.VQ}
	setup := learn.Setup{Options: options, Labels: func() []Label { return s.classes.labels }}
	if s.Pipeline, err = pipeline.New(layout, setup, m.maker()); err != nil {
		return err
	}
	s.classifier, _ = s.Learner.(learn.Classifier)
	return nil
}

// learned returns the state that the model answers from, or nil if it has learned nothing.
func (m *Model) learned() *state {
	s := m.owner().state
	if s != nil && s.signal != nil && s.Count() == 0 { // it has had samples, but no whole window
		return nil
	}
	return s
}

func (m *Model) errUntrained() error {
	if m.owner().state != nil {
		return fault.New(fault.Untrained, "the %s model is untrained: step has not yet had a whole window of %d samples", m.kind, m.options.WindowSize)
	}
	return fault.New(fault.Untrained, "the %s model is untrained: call train or step first", m.kind)
}

package core

import (
	"bytes"

	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/featuremap"
	"github.com/hebb-ml/hebb/core/filterbank"
	"github.com/hebb-ml/hebb/core/jsonval"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/pipeline"
	"github.com/hebb-ml/hebb/core/schema"
	"github.com/hebb-ml/hebb/core/simd"
)

// Merge returns a new model that knows what the models have learned from their rows, and leaves them as
// they are. They must have the same kind, options and columns, but may have seen different classes and categories.
func Merge(models []*Model) (_ *Model, err error) {
	defer fault.Catch(&err)
	if len(models) == 0 {
		return nil, fault.New(fault.Usage, "there are no models to merge")
	}
	var columns *schema.Schema
	for i, m := range models {
		if err := m.checkMerges(models[0]); err != nil {
			return nil, refusePart(i, err)
		}
		if stage := m.state.signal; stage != nil {
			err = stage.Matches(models[0].state.signal.Layout)
		} else {
			columns, err = schema.Unite(columns, m.state.encoder.Schema)
		}
		if err != nil {
			return nil, refusePart(i, err)
		}
	}
	var merged *Model
	if columns != nil {
		merged, err = models[0].widenedCopy(columns)
	} else {
		merged, models, err = mergeStages(models)
	}
	if err != nil || len(models) == 1 {
		return merged, err
	}
	s := merged.state
	parts := make([]pipeline.Part, len(models))
	for i, m := range models {
		parts[i] = pipeline.Part{Pipeline: m.state.Pipeline}
		if columns != nil {
			parts[i].From = columns.FeaturesIn(m.state.encoder.Schema)
		} else {
			parts[i].From = s.signal.Bank.FeaturesIn(m.state.signal.Bank)
		}
		for _, label := range m.state.classes.labels {
			class, known := s.classes.find(label, false)
			if !known {
				class = len(s.classes.labels)
				if err := s.classes.number(label); err != nil {
					return nil, err
				}
			}
			parts[i].Classes = append(parts[i].Classes, class)
		}
	}
	if err := s.Merge(parts); err != nil {
		return nil, err
	}
	if err := merged.growth.check(s, true); err != nil {
		return nil, err
	}
	return merged, nil
}

func refusePart(i int, reason error) error {
	return fault.New(fault.From(reason).Code, "model %d cannot be merged: %v", i+1, reason)
}

// checkMerges gives the reason, other than its columns, why m cannot be merged with the first model.
func (m *Model) checkMerges(first *Model) error {
	switch {
	case m != nil && m.source != nil:
		return errStream
	case m == nil || m.learned() == nil:
		return fault.New(fault.Untrained, "it is untrained")
	case m.backup.inForce:
		return errBusy
	case m.kind != first.kind:
		return fault.New(fault.Usage, "its kind is %s, and that of the first is %s", m.kind, first.kind)
	case featuremap.UsesKernel(&m.options) || featuremap.AddsProducts(&m.options):
		return fault.New(fault.Usage, "option kernel or degree gives it features of its own, which no other model shares")
	}
	own, wanted := m.options.Object(), first.options.Object()
	for _, field := range option.Fields() {
		name := field.Name
		got, want := jsonval.Append(nil, own[name]), jsonval.Append(nil, wanted[name])
		// These two say only where learning starts.
		if name != "seed" && name != "initial" && !bytes.Equal(got, want) {
			return fault.New(fault.Usage, "its option %s is %.40s, and that of the first is %.40s", name, got, want)
		}
	}
	if _, merges := m.state.Learner.(learn.Merger); !merges {
		return fault.New(fault.Usage, "what a %s model learns with these options cannot be added up: train one model on all the rows", m.kind)
	}
	return nil
}

// mergeStages returns a copy of the model of a signal whose features all the models share, with the merged filters.
// It also returns the models, with that one first.
func mergeStages(models []*Model) (merged *Model, ordered []*Model, err error) {
	banks, recordings := make([]*filterbank.Bank, len(models)), make([]int64, len(models))
	for i, m := range models {
		banks[i] = m.state.signal.Bank
		recordings[i] = m.state.Count()
	}
	bank, base, err := filterbank.Merge(banks, recordings)
	if err != nil {
		return nil, nil, err
	}
	if merged, err = models[base].clone(); err != nil {
		return nil, nil, err
	}
	merged.state.signal.Bank = bank
	merged.state.signal.Restart(&merged.options)
	ordered = append(ordered, models...)
	ordered[0], ordered[base] = ordered[base], ordered[0]
	return merged, ordered, nil
}

func (m *Model) clone() (*Model, error) {
	if err := simd.Claim(modelBytes + m.growth.size); err != nil {
		return nil, err
	}
	var copied backup
	copied.keep(m.state)
	clone := m.Untrained()
	return clone, copied.restore(clone)
}

// widenedCopy returns a copy of m with the given columns, whose features start with its own.
func (m *Model) widenedCopy(columns *schema.Schema) (*Model, error) {
	wide, err := m.clone()
	if err != nil {
		return nil, err
	}
	s := wide.state
	for s.Cols < columns.Width() {
		if !s.CanWiden() {
			return nil, fault.New(fault.Usage, "the models have seen different categories, and this %s model cannot add any", m.kind)
		}
		s.AddIndicator()
	}
	s.encoder.Adopt(columns)
	return wide, nil
}

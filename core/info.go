package core

import (
	"slices"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/jsonval"
	"github.com/hebb-ml/hebb/internal/abi"
)

// Info describes a model.
type Info struct {
	Kind       string
	Operations []string // the names of those that this model offers, or will once it is trained
	Supervised bool     // whether it learns from labels or from targets
	Predicts   string   // what predict answers with: "class", "cluster", "number" or nothing
	Trained    bool
	Cols       int
	Rows       int64 // seen so far
	Columns    []string
	// Categories lists the words of each column, with nil for a numeric one. It is nil if all are numeric.
	Categories [][]string
	// Features names the encoded columns. It is nil if they are the columns themselves.
	Features   []string
	Classes    []Label
	Options    Options // with the defaults, and what was set from the data
	Properties []string
	// Signal is nil unless the model has option series or windowSize, trained or not.
	Signal *data.Signal
}

// Info describes the model as it stands.
func (m *Model) Info() Info {
	m = m.owner()
	info := Info{
		Kind:       m.kind,
		Operations: m.operations(),
		Supervised: m.supervised,
		Predicts:   abi.Predicts(m.kind),
		Options:    m.options,
		Properties: []string{},
		Signal:     m.describeSignal(),
	}
	s := m.state
	if s == nil {
		return info
	}
	info.Trained = m.learned() != nil
	info.Cols = s.encoder.Cols
	info.Rows = s.Count()
	info.Columns = slices.Clone(s.encoder.Names)
	info.Categories = s.encoder.Categories()
	info.Features = s.encoder.Features()
	info.Classes = slices.Clone(s.classes.labels)
	info.Options = m.reportedOptions()
	for _, property := range m.properties() {
		info.Properties = append(info.Properties, property.Name)
	}
	return info
}

// reportedOptions returns the options together with what has been set from the data.
func (m *Model) reportedOptions() Options {
	if m.learned() == nil {
		return m.options
	}
	options := m.state.ReportedOptions()
	options.Shape = m.options.Shape
	return options
}

// operations lists what the model offers. That follows from its kind and options alone.
func (m *Model) operations() []string {
	names := make([]string, 0, len(abi.Operations))
	for i := range abi.Operations {
		if declared := &abi.Operations[i]; declared.OfferedBy(m.kind) && !ruledOut(Operation(i), &m.options) {
			names = append(names, declared.Name)
		}
	}
	return names
}

// ruledOut reports whether options take away an operation that their kind of model otherwise offers.
func ruledOut(op Operation, options *Options) bool {
	switch op {
	case Reconstruct: // a point in a kernel's feature space need not be the image of any row, nor do features give back a signal
		return options.Kernel != "" || options.Signal()
	case Score, IsAnomaly, Residual, Hotelling, Explain: // these need a reconstruction in feature space
		return options.KernelSpace == "data"
	}
	return false
}

// JSONValue returns the description as an object.
func (i Info) JSONValue() any {
	var categories []any
	for _, words := range i.Categories {
		categories = append(categories, jsonval.Array(words))
	}
	var predicts any
	if i.Predicts != "" {
		predicts = i.Predicts
	}
	var signal any
	if i.Signal != nil {
		signal = i.Signal
	}
	return jsonval.Object{
		"signal":     signal,
		"categories": jsonval.Array(categories), "features": jsonval.Array(i.Features),
		"kind": i.Kind, "trained": i.Trained, "cols": i.Cols, "rows": i.Rows, "options": i.Options,
		"operations": i.Operations, "supervised": i.Supervised, "predicts": predicts,
		"columns": jsonval.Array(i.Columns), "classes": jsonval.Array(i.Classes), "properties": i.Properties,
	}
}

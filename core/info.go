package core

import (
	"slices"

	"github.com/hebb-ml/hebb/core/jsonval"
)

// Info describes a model.
type Info struct {
	Kind       string
	Trained    bool
	Cols       int
	Rows       int64 // seen so far
	Columns    []string
	Classes    []Label
	Options    Options // with the defaults, and what was set from the data
	Properties []string
}

// Info describes the model as it stands.
func (m *Model) Info() Info {
	s := m.state
	if s == nil {
		return Info{Kind: m.kind, Options: m.given, Properties: []string{}}
	}
	info := Info{m.kind, true, s.frame.Cols, s.frame.Count, slices.Clone(s.columns), slices.Clone(s.classes.labels), s.reportedOptions(), nil}
	for _, property := range s.properties() {
		info.Properties = append(info.Properties, property.Name)
	}
	return info
}

// JSONValue returns the description as an object.
func (i Info) JSONValue() any {
	return jsonval.Object{
		"kind": i.Kind, "trained": i.Trained, "cols": i.Cols, "rows": i.Rows, "options": i.Options,
		"columns": jsonval.Array(i.Columns), "classes": jsonval.Array(i.Classes), "properties": jsonval.Array(i.Properties),
	}
}

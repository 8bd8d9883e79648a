package core

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/hebb-ml/hebb/core/archive"
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/jsonval"
	"github.com/hebb-ml/hebb/core/learn"
	"github.com/hebb-ml/hebb/core/migrate"
	"github.com/hebb-ml/hebb/core/option"
	"github.com/hebb-ml/hebb/core/schema"
	"github.com/hebb-ml/hebb/core/signal"
	"github.com/hebb-ml/hebb/core/simd"
)

// formatVersion names the layout of the model file, which docs/model-file.md describes. A file
// that a release has saved must open in every later one.
const formatVersion = "2"

// Serialize saves the state. It loads all but the signal's stage, on which the width of the pipeline depends.
func (s *state) Serialize(a *archive.Archive) {
	learned := true
	if s.signal != nil {
		if !a.Loading() {
			s.signal.Serialize(a)
		}
		learned = s.Count() > 0
		a.Bool("signal.learned", &learned)
	}
	if learned {
		s.Pipeline.Serialize(a)
	}
}

// loadState makes m's state the one in a loading archive. The layout is nil for plain rows.
func (m *Model) loadState(columns *schema.Schema, layout *signal.Layout, labels []Label, a *archive.Archive) (err error) {
	var s *state
	if layout == nil {
		s, err = m.newState(columns)
	} else {
		stage := signal.NewStage(layout, &m.options, 1)
		stage.Serialize(a)
		s, err = m.newSignalState(stage)
	}
	if err != nil {
		return err
	}
	if s.classes, err = newClasses(labels); err != nil {
		return err
	}
	s.Serialize(a)
	a.Require(s.classifier == nil || s.classifier.Classes() == len(labels), "the list of classes")
	m.state = s
	m.revision++
	m.growth = growth{size: a.Bytes()}
	return nil
}

// Save returns the whole learning state as a safetensors file.
func (m *Model) Save() (_ []byte, err error) {
	defer fault.Catch(&err)
	m = m.owner()
	s := m.state
	if s == nil {
		return nil, m.errUntrained()
	}
	if settler, ok := s.Learner.(learn.Settler); ok && m.learned() != nil {
		settler.Settle()
	}
	options := m.reportedOptions().Object()
	chosen := maps.Clone(options)
	for name, value := range m.options.Object() {
		options[name] = value
		delete(chosen, name)
	}
	delete(options, "initial") // it has done its work, and may be training rows
	text := func(value any) string { return string(jsonval.Append(nil, value)) }
	a := archive.Archive{Metadata: map[string]string{
		"format_version": formatVersion,
		"kind":           m.kind,
		"options":        text(options),
		"chosen":         strings.Join(slices.Sorted(maps.Keys(chosen)), " "),
		"width":          strconv.Itoa(s.encoder.Cols),
		"columns":        text(jsonval.Array(s.encoder.Names)),
		"classes":        text(jsonval.Array(s.classes.labels)),
	}}
	if encoding := s.encoder.Encoding(); encoding != nil {
		a.Metadata["encoding"] = text(encoding)
	}
	if s.signal != nil {
		a.Metadata["signal"] = text(s.signal.Layout)
	}
	s.Serialize(&a)
	return a.Encode(), nil
}

// Load opens a file that Save wrote.
func Load(file []byte) (m *Model, err error) {
	defer fault.Catch(&err)
	a, err := archive.Decode(file)
	if err != nil {
		return nil, err
	}
	if version := a.Metadata["format_version"]; version != "1" && version != formatVersion {
		return nil, fault.New(fault.File, "the model file has format %.20q, and this Hebb reads formats up to %s: use a newer release", version, formatVersion)
	}
	if err := simd.Claim(len(file)); err != nil {
		return nil, err
	}
	if m, err = load(a); err != nil && fault.From(err).Code != fault.Limit {
		return nil, fault.New(fault.File, "the model file is damaged, or from a newer release: %v", err)
	}
	return m, err
}

func load(a *archive.Archive) (*Model, error) {
	field := func(name string) any {
		value, err := jsonval.Parse([]byte(a.Metadata[name]))
		a.Require(err == nil, "its field "+name)
		return value
	}
	kind := a.Metadata["kind"]
	object, _ := field("options").(jsonval.Object)
	options, err := option.Parse(kind, object)
	if err != nil {
		return nil, err
	}
	if a.Metadata["format_version"] == "1" {
		migrate.FromFormat1(a, kind, &options)
	}
	// What was set from the data is in the tensors. As an option it stays open, for a fresh fit to choose.
	for name := range strings.FieldsSeq(a.Metadata["chosen"]) {
		if err := options.Put(kind, name, nil); err != nil {
			return nil, err
		}
	}
	m, err := newModel(kind, options)
	if err != nil {
		return nil, err
	}
	labels, err := data.ParseLabels(field("classes"))
	if err != nil {
		return nil, err
	}
	names, _ := jsonval.List[string](field("columns"))
	width, _ := strconv.Atoi(a.Metadata["width"])
	if err := checkWidth(width); err != nil {
		return nil, err
	}
	var encoding any
	if a.Metadata["encoding"] != "" {
		encoding = field("encoding")
	}
	columns, ok := schema.Parse(width, names, encoding)
	a.Require(ok, "the list of columns")
	var layout *signal.Layout
	if m.options.Signal() {
		layout, ok = signal.ParseLayout(field("signal"), width, names, &m.options)
		a.Require(ok, "its field signal")
	}
	if err := m.loadState(columns, layout, labels, a); err != nil {
		return nil, err
	}
	return m, nil
}

// Package job reads the work that the JavaScript tests and benchmarks hand to their Go programs.
package job

import (
	"encoding/json"
	"os"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/jsonval"
	"github.com/hebb-ml/hebb/core/option"
)

// Model names a kind of model and its options, as JavaScript spells them.
type Model struct {
	Kind    string
	Options jsonval.Object
}

// ParseOptions checks the options.
func (m Model) ParseOptions() (option.Set, error) { return option.Parse(m.Kind, m.Options) }

// Labelled returns b with the labels, if there are any.
func Labelled(b data.Batch, texts []string) data.Batch {
	if texts == nil {
		return b
	}
	labels := make([]data.Label, len(texts))
	for i, text := range texts {
		labels[i] = data.Text(text)
	}
	return b.WithLabels(labels)
}

// Serve answers the JSON on standard input with JSON on standard output.
func Serve[In, Out any](work func(In) (Out, error)) error {
	var in In
	if err := json.NewDecoder(os.Stdin).Decode(&in); err != nil {
		return err
	}
	out, err := work(in)
	if err != nil {
		return err
	}
	return json.NewEncoder(os.Stdout).Encode(out)
}

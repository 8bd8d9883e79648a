package core

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hebb-ml/hebb/core/export"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/program"
)

// ExportOptions says how to export a model.
type ExportOptions struct {
	// Format is c, js or onnx.
	Format string
	// Weights is float32, which is the default, or int8.
	Weights string
	// Prefix starts every name in a C header. The default is model.
	Prefix string
}

// Export is a model in a form that answers without Hebb.
type Export struct {
	Bytes []byte
	// WeightBytes is the size of the weights of all its answers together. A format that stores repeats once takes less.
	WeightBytes int
	// Rows is the number of rows, recordings or windows on which it was compared with the model, and Agreement is the
	// fraction of them on which it gave the same class or cluster. A regressor's number, or else the score, agrees
	// if it is off by no more than 5% of the root mean square of the model's answers, less a regressor's mean target.
	Rows      int
	Agreement float64
}

// Program describes what the model computes for a row. Its outputs are those of predict, probabilities, score and
// project that the model offers, in that order. It refuses by name an option that a program cannot express.
func (m *Model) Program() (_ *program.Program, err error) {
	defer fault.Catch(&err)
	s := m.learned()
	if s == nil {
		return nil, m.errUntrained()
	}
	predicts := program.Index
	if m.regresses {
		predicts = program.Number
	}
	p, err := s.Lower(predicts)
	if err != nil {
		return nil, err
	}
	if s.signal != nil {
		s.signal.Lower(p, &m.options)
	} else {
		p.Columns = s.encoder.Lower()
	}
	if s.classifier != nil {
		p.Labels = slices.Clone(s.classes.labels)
	}
	return p, nil
}

// Export prints the model's Program. Given rows, it measures how often that agrees with the model.
func (m *Model) Export(o ExportOptions, rows *Batch) (_ Export, err error) {
	defer fault.Catch(&err)
	if err := o.check(); err != nil {
		return Export{}, err
	}
	p, err := m.Program()
	if err != nil {
		return Export{}, err
	}
	if o.Weights == "int8" {
		p.Quantize()
	}
	result := Export{WeightBytes: p.WeightBytes()}
	switch o.Format {
	case "c":
		result.Bytes = []byte(export.C(p, cmp.Or(o.Prefix, "model")))
	case "js":
		result.Bytes = []byte(export.JavaScript(p))
	default:
		result.Bytes, err = export.ONNX(p)
	}
	if err == nil && rows != nil {
		result.Rows, result.Agreement, err = m.owner().agreement(p, rows)
	}
	if err != nil {
		return Export{}, err
	}
	return result, nil
}

func (o *ExportOptions) check() error {
	const letters, maxPrefix = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", 40
	isName := o.Prefix == "" || strings.Contains(letters, o.Prefix[:1]) && strings.Trim(o.Prefix, letters+"0123456789_") == ""
	switch {
	case o.Format != "c" && o.Format != "js" && o.Format != "onnx":
		return fault.New(fault.Option, "the format is %.40q, but must be c, js or onnx", o.Format)
	case o.Weights != "" && o.Weights != "float32" && o.Weights != "int8":
		return fault.New(fault.Option, "the weights are %.40q, but must be float32 or int8", o.Weights)
	case o.Weights == "int8" && o.Format == "onnx":
		return fault.New(fault.Option, "weights int8 need format c or js, not onnx")
	case !isName || len(o.Prefix) > maxPrefix:
		return fault.New(fault.Option, "the prefix is %.50q, but must be up to %d letters, digits and underscores that start with a letter", o.Prefix, maxPrefix)
	}
	return nil
}

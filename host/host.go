// Package host runs Hebb's WebAssembly module in wazero. It needs no cgo, and its models and answers
// are byte for byte those of the JavaScript package.
//
// Open a Runtime once, then make models with New or Load. Everything is safe for concurrent use.
package host

import (
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/option"
)

type (
	// Options holds a model's options. A field left at its zero value takes its default.
	Options = option.Set
	// Batch is rows of numbers, with optional column names, words, and labels or targets.
	Batch = data.Batch
	// Field describes a column of a batch that holds words or dates.
	Field = data.Field
	// Selection overrules how a model would treat some columns of a batch.
	Selection = data.Selection
	// Note tells of something that was left out, assumed or found in the data.
	Note = data.Note
	// Label names a class with a string or a number.
	Label = data.Label
	// Explanation says why a row gets its class, or what makes it unusual.
	Explanation = data.Explanation
	// Signal describes how a model reads recordings or samples.
	Signal = data.Signal
	// Metric holds the matrices of a quadratic norm.
	Metric = option.Metric
	// Weights says how much a row of each class counts.
	Weights = option.Weights
	// Error is a failure with a code and a message that names the cause.
	Error = fault.Error
)

// The kinds of model.
const (
	PCA = option.PCA
	MCA = option.MCA
	ICA = option.ICA
	LVQ = option.LVQ
	VQ  = option.VQ

	Regressor = option.Regressor
)

// Rejected is what Predict gives for a row that the model declines to classify.
var Rejected = data.Rejected

// Text makes a label of a string.
func Text(text string) Label { return data.Text(text) }

// Number makes a label of a number.
func Number(number float64) Label { return data.Number(number) }

// FromRows copies nested rows into a batch.
func FromRows(rows [][]float64) (Batch, error) { return data.FromRows(rows) }

// Row makes a batch of one row, which shares the memory of values.
func Row(values ...float64) Batch { return Batch{Float64: values, Rows: 1, Cols: len(values)} }

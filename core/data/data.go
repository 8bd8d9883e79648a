// Package data defines the rows and labels that callers hand to a model, and the limits on them.
package data

import (
	"slices"

	"github.com/hebb-ml/hebb/core/fault"
)

// The stated limits. Each is checked before anything is allocated.
const (
	MaxColumns    = 1 << 18 // in a row
	MaxClasses    = 4096
	MaxComponents = 2048
	MaxValues     = 1 << 29 // rows × columns in one fit: 2 GiB as float32
	MaxFileBytes  = 1 << 30 // of a model file, or of a table that is read whole
)

// Batch is Rows × Cols numbers, row after row, in one of Float32 and Float64.
type Batch struct {
	Float32    []float32
	Float64    []float64
	Rows, Cols int

	// Columns names the columns, or is nil. A model that learned from named columns matches them by name.
	Columns []string
	// Fields says what each column holds, or is nil if all hold plain numbers. Its words must not change
	// once a model has seen them.
	Fields []Field
	// Selection, if set, overrules how a model that starts to learn would treat some columns.
	Selection *Selection
	// Codes gives each row's label as an index into Classes, or into the model's own classes where
	// Classes is nil. In a table, a code of −1 marks a row without a label.
	Codes   []int32
	Classes []Label
	// Targets gives a regressor each row's number, in place of Codes. In a table, NaN marks a row without one.
	Targets []float64
	// Groups gives each row of a signal a code for its recording or its subject, or is nil. It takes the place of
	// the column that Selection.Groups names.
	Groups []int32
	// Channels, unless it is 0, says that each row is a recording of so many channels, one after another. They may
	// then have any length, and the model needs no option shape.
	Channels int
	// Table marks rows from a file, from objects or from a data frame. NaN is then an empty cell, labels
	// match by their spelling, and a model leaves out the named columns that hold ids or times.
	Table bool
	// First is the number of rows that came before these, so that messages name the right row.
	First int
}

// Field describes the cells of one column. Its zero value stands for plain numbers.
type Field struct {
	// Words, unless it is nil, lists the distinct cells of a column that is not all numbers, as they are
	// spelt. Each value in the column is then an index into it, or NaN.
	Words []string
	// Date marks numbers that the source knows to be dates or times, in milliseconds.
	Date bool
}

// Selection picks columns by their names or, failing that, by their numbers from 1.
type Selection struct {
	Ignore      []string // left out
	Keep        []string // used, although they look like ids, times or free text
	Categorical []string // used as categories, also where they hold numbers or the model is a projection
	// Groups is the column that says which recording or subject each row of a signal belongs to. The model never
	// learns from it, and looks for it in later rows.
	Groups string
}

// Field describes column j.
func (b *Batch) Field(j int) Field {
	if b.Fields == nil {
		return Field{}
	}
	return b.Fields[j]
}

// HasWords reports whether any column travels as words.
func (b *Batch) HasWords() bool {
	return slices.ContainsFunc(b.Fields, func(f Field) bool { return f.Words != nil })
}

// FromRows copies nested rows into a batch.
func FromRows(rows [][]float64) (Batch, error) {
	if len(rows) == 0 {
		return Batch{}, nil
	}
	b := Batch{Rows: len(rows), Cols: len(rows[0])}
	b.Float64 = make([]float64, 0, b.Rows*b.Cols)
	for i, row := range rows {
		if len(row) != b.Cols {
			return Batch{}, fault.New(fault.Shape, "row %d has %d values, but row 1 has %d", i+1, len(row), b.Cols)
		}
		b.Float64 = append(b.Float64, row...)
	}
	return b, nil
}

// WithLabels returns b with one label a row.
func (b Batch) WithLabels(labels []Label) Batch {
	b.Codes = make([]int32, len(labels))
	b.Classes = []Label{}
	codes := map[Label]int32{}
	for i, label := range labels {
		code, seen := codes[label]
		if !seen {
			code = int32(len(b.Classes))
			codes[label] = code
			b.Classes = append(b.Classes, label)
		}
		b.Codes[i] = code
	}
	return b
}

// Slice returns rows from to to−1, sharing b's memory.
func (b Batch) Slice(from, to int) Batch {
	if b.Float64 != nil {
		b.Float64 = b.Float64[from*b.Cols : to*b.Cols]
	} else {
		b.Float32 = b.Float32[from*b.Cols : to*b.Cols]
	}
	if b.Codes != nil {
		b.Codes = b.Codes[from:to]
	}
	if b.Targets != nil {
		b.Targets = b.Targets[from:to]
	}
	if b.Groups != nil {
		b.Groups = b.Groups[from:to]
	}
	b.Rows = to - from
	b.First += from
	return b
}

// At returns the value in row i and column j.
func (b *Batch) At(i, j int) float64 {
	if b.Float64 != nil {
		return b.Float64[i*b.Cols+j]
	}
	return float64(b.Float32[i*b.Cols+j])
}

// Check reports a batch whose parts disagree about its size.
func (b *Batch) Check() error {
	values := len(b.Float32) + len(b.Float64)
	switch {
	case b.Float32 != nil && b.Float64 != nil:
		return fault.New(fault.Shape, "a batch holds Float32 or Float64 values, not both")
	case b.Rows < 0 || b.Cols < 0 || values != b.Rows*b.Cols:
		return fault.New(fault.Shape, "the data has %d values, which is not %d rows of %d", values, b.Rows, b.Cols)
	case b.Columns != nil && len(b.Columns) != b.Cols:
		return fault.New(fault.Shape, "there are %d column names for %d columns", len(b.Columns), b.Cols)
	case b.Fields != nil && len(b.Fields) != b.Cols:
		return fault.New(fault.Shape, "there are %d fields for %d columns", len(b.Fields), b.Cols)
	case b.Codes != nil && len(b.Codes) != b.Rows:
		return fault.New(fault.Label, "there are %d labels for %d rows", len(b.Codes), b.Rows)
	case b.Targets != nil && len(b.Targets) != b.Rows:
		return fault.New(fault.Label, "there are %d targets for %d rows", len(b.Targets), b.Rows)
	case b.Channels < 0 || b.Channels > 0 && b.Cols%b.Channels != 0:
		return fault.New(fault.Shape, "rows of %d values cannot hold %d channels", b.Cols, b.Channels)
	case b.Groups != nil && len(b.Groups) != b.Rows:
		return fault.New(fault.Shape, "there are %d groups for %d rows", len(b.Groups), b.Rows)
	}
	return nil
}

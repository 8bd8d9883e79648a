package schema

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/hebb-ml/hebb/core/cell"
	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/simd"
)

// Encoder turns rows into features under a schema.
type Encoder struct {
	*Schema
	policy Policy

	// sources gives the position of each column in the rows that were bound last.
	sources      []int
	boundNames   []string
	unchanged    bool // those rows are their own features
	dictionaries []dictionary

	featureNames []string
	encoded      data.Batch
	values       []float64
}

// NewEncoder returns an encoder for a schema.
func NewEncoder(s *Schema, policy Policy) *Encoder { return &Encoder{Schema: s, policy: policy} }

// PassesThrough reports rows that need no Bind and no Encode, because they are bare numbers of the right width.
func (e *Encoder) PassesThrough(b *data.Batch) bool {
	return e.columns == nil && b.Cols == e.Cols && b.Columns == nil && b.Fields == nil
}

// Bind finds the schema's columns in a batch: by name if both have names, and otherwise by position. The
// other methods then take that batch, or parts of it.
func (e *Encoder) Bind(b *data.Batch) (err error) {
	switch {
	case b.Columns == nil || e.Names == nil:
		e.boundNames = nil
		e.sources, err = e.matchByPosition(b)
	case slices.Equal(b.Columns, e.Names):
		e.boundNames = nil
		e.sources = nil
	case e.boundNames == nil || !slices.Equal(b.Columns, e.boundNames):
		e.boundNames = nil
		e.sources, err = data.MatchColumns(e.Names, b.Columns)
		if err == nil {
			e.boundNames = slices.Clone(b.Columns)
		}
	}
	e.unchanged = e.columns == nil && e.sources == nil && !slices.ContainsFunc(b.Fields, hasWords)
	return err
}

// Unchanged reports that the rows which were bound last are their own features.
func (e *Encoder) Unchanged() bool { return e.unchanged }

func hasWords(f data.Field) bool { return f.Words != nil }

// matchByPosition returns nil where the columns are the schema's own.
func (e *Encoder) matchByPosition(b *data.Batch) ([]int, error) {
	switch {
	case b.Cols == e.Cols:
		return nil, nil
	case b.Cols == e.sourceCols && e.positions != nil:
		return e.positions, nil
	}
	var numeric []int
	for j, field := range b.Fields {
		if !hasWords(field) {
			numeric = append(numeric, j)
		}
	}
	if len(numeric) == e.Cols && !e.HasCategories() {
		return numeric, nil
	}
	if e.Names != nil {
		return nil, fault.New(fault.Shape, "the rows have %d columns, but the model takes %d: %.200s", b.Cols, e.Cols, strings.Join(e.Names, ", "))
	}
	return nil, fault.New(fault.Shape, "the rows have %d columns, but the model takes %d", b.Cols, e.Cols)
}

func (e *Encoder) source(j int) int {
	if e.sources == nil {
		return j
	}
	return e.sources[j]
}

// Encode returns the features of some rows, in memory that is valid until the next call.
func (e *Encoder) Encode(b *data.Batch) (*data.Batch, error) {
	if e.unchanged {
		return b, nil
	}
	size := b.Rows * e.Width()
	if len(e.values) < size {
		e.values = simd.Make[float64](size)
	}
	if err := e.EncodeTo(e.values[:size], b); err != nil {
		return nil, err
	}
	e.encoded = e.Describe(e.values[:size], b.First, b.Table)
	return &e.encoded, nil
}

// Describe makes a batch of encoded rows, with the names that messages about them should use.
func (e *Encoder) Describe(features []float64, first int, table bool) data.Batch {
	names := e.Names
	if e.columns != nil || e.positions != nil {
		if len(e.featureNames) != e.Width() {
			e.featureNames = e.Schema.featureNames()
		}
		names = e.featureNames
	}
	return data.Batch{Float64: features, Rows: len(features) / e.Width(), Cols: e.Width(), Columns: names, First: first, Table: table}
}

// EncodeTo writes the features of some rows to dst.
func (e *Encoder) EncodeTo(dst []float64, b *data.Batch) error {
	clear(dst)
	for j := range e.Cols {
		encode := e.encodeNumbers
		if e.columns != nil && e.columns[j].columnType == categoryType {
			encode = e.encodeCategories
		}
		if err := encode(dst, b, j); err != nil {
			return err
		}
	}
	return nil
}

func (e *Encoder) encodeNumbers(dst []float64, b *data.Batch, j int) error {
	c, source, width := e.column(j), e.source(j), e.Width()
	d := e.dictionary(b, j)
	for i := range b.Rows {
		value := b.At(i, source)
		if d != nil {
			var ok bool
			if value, ok = d.number(value, c.columnType); !ok {
				return notNumber(b, i, source, c.columnType)
			}
		}
		dst[i*width+c.value] = value
		if value != value && c.empty != none {
			dst[i*width+c.empty] = 1
		}
	}
	return nil
}

func notNumber(b *data.Batch, i, source int, t columnType) error {
	word := b.Fields[source].Words[int(b.At(i, source))]
	if t == dateType {
		return cellError(b, i, source, "is %.40q, which is no date, or is ambiguous: write it as in 2024-03-01", word)
	}
	return cellError(b, i, source, "is %.40q, which is not a number: correct it, empty it, or train with the column in categorical or ignore", word)
}

func cellError(b *data.Batch, i, source int, format string, args ...any) error {
	return fault.New(fault.Input, "row %d, %s %s", b.First+i+1, describe(b.Columns, source), fmt.Sprintf(format, args...))
}

func (e *Encoder) encodeCategories(dst []float64, b *data.Batch, j int) error {
	c, source, width := &e.columns[j], e.source(j), e.Width()
	d := e.dictionary(b, j)
	for i := range b.Rows {
		value := b.At(i, source)
		if d != nil {
			value = d.feature(value, c)
		} else if value == value {
			feature := c.find(spell(value))
			if feature == none && !b.Table && !c.holdsNumbers() {
				return cellError(b, i, source, "is the number %g, but that column holds words", value)
			}
			value = float64(feature)
		}
		feature := int(value)
		switch {
		case value != value && e.policy.Missing == "error":
			return cellError(b, i, source, "is empty, and option missing is error")
		case value != value:
			feature = c.empty
		case feature == none:
			feature = c.other
		}
		if feature == none {
			c.markUnknown(dst[i*width:])
		} else {
			dst[i*width+feature] = 1
		}
	}
	return nil
}

func (c *column) holdsNumbers() bool {
	return slices.ContainsFunc(c.words, func(word string) bool {
		_, isNumber := cell.ParseNumber(word)
		return isNumber
	})
}

// markUnknown leaves the column's features to the imputer, so that an unseen word speaks for no category.
func (c *column) markUnknown(row []float64) {
	for _, feature := range c.features {
		row[feature] = math.NaN()
	}
}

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
	e.unchanged = e.columns == nil && e.sources == nil && !b.HasWords()
	return err
}

// Unchanged reports that the rows which were bound last are their own features.
func (e *Encoder) Unchanged() bool { return e.unchanged }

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
		if field.Words == nil {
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
	features := grid[float64]{e.values[:size], e.Width()}
	clear(features.values)
	if err := encode(e, features, features, b); err != nil {
		return nil, err
	}
	e.encoded = e.Describe(features.values, b.Rows, b.First, b.Table)
	return &e.encoded, nil
}

// Describe makes a batch of encoded rows, with the names that messages about them should use. The values are
// all the features of each row, or the numeric ones alone.
func (e *Encoder) Describe(values []float64, rows, first int, table bool) data.Batch {
	names := e.Names
	if e.columns != nil || e.positions != nil {
		if len(e.featureNames) != e.Width() {
			e.featureNames = e.Schema.featureNames()
		}
		names = e.featureNames
	}
	return data.Batch{Float64: values, Rows: rows, Cols: len(values) / max(rows, 1), Columns: names, First: first, Table: table}
}

// EncodeApart writes the numeric features of some rows to numbers, and their indicators to the columns of x
// that follow those features. Indicators are most of a mixed table, and need no float64. x must hold zeros.
func (e *Encoder) EncodeApart(numbers []float64, x *simd.Matrix, b *data.Batch) error {
	clear(numbers)
	return encode(e, grid[float64]{numbers, e.numeric}, grid[float32]{x.Data, x.Stride}, b)
}

// grid is rows of features, each of which starts stride values after the last.
type grid[T float32 | float64] struct {
	values []T
	stride int
}

// encode writes the features of some rows to grids of zeros.
func encode[T float32 | float64](e *Encoder, numbers grid[float64], indicators grid[T], b *data.Batch) (err error) {
	for j := range e.Cols {
		if e.columns != nil && e.columns[j].columnType == categoryType {
			err = encodeCategories(e, indicators, b, j)
		} else {
			err = encodeNumbers(e, numbers, indicators, b, j)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func encodeNumbers[T float32 | float64](e *Encoder, numbers grid[float64], indicators grid[T], b *data.Batch, j int) error {
	c, source := e.column(j), e.source(j)
	d := e.dictionary(b, j)
	for i := 0; i < b.Rows; i++ {
		if d == nil && b.Float64 != nil {
			i += copyFilled(numbers.values[i*numbers.stride+c.value:], numbers.stride, b.Float64[i*b.Cols+source:], b.Cols)
			if i == b.Rows {
				break
			}
		}
		value := b.At(i, source)
		if d != nil {
			var ok bool
			if value, ok = d.number(value, c.columnType); !ok {
				return notNumber(b, i, source, c.columnType)
			}
		}
		numbers.values[i*numbers.stride+c.value] = value
		if value != value && c.empty != none {
			indicators.values[i*indicators.stride+c.empty] = 1
		}
	}
	return nil
}

// copyFilled copies a column up to its first empty cell, and returns the number of rows. Most cells pass
// through here or markKnown, because a loop without calls is far faster in wasm.
func copyFilled(dst []float64, dstStride int, src []float64, srcStride int) (rows int) {
	for from, to := 0, 0; from < len(src) && !math.IsNaN(src[from]); from, to = from+srcStride, to+dstStride {
		dst[to] = src[from]
		rows++
	}
	return rows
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

func encodeCategories[T float32 | float64](e *Encoder, dst grid[T], b *data.Batch, j int) error {
	c, source := &e.columns[j], e.source(j)
	d := e.dictionary(b, j)
	for i := 0; i < b.Rows; i++ {
		if d != nil {
			i = markKnown(dst, b, source, d.meanings, i)
			if i == b.Rows {
				break
			}
		}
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
			markUnknown(dst.values[i*dst.stride:], c)
		} else {
			dst.values[i*dst.stride+feature] = 1
		}
	}
	return nil
}

// markKnown sets the indicators of a column from row i on, for as long as its words are known to have one. It
// returns the row at which it stopped.
func markKnown[T float32 | float64](dst grid[T], b *data.Batch, source int, features []float64, i int) int {
	words := float64(len(features))
	for ; i < b.Rows; i++ {
		index := b.At(i, source)
		if !(index >= 0 && index < words) {
			break
		}
		feature := features[int(index)]
		if !(feature >= 0 && feature < math.MaxInt32) {
			break
		}
		dst.values[i*dst.stride+int(feature)] = 1
	}
	return i
}

func (c *column) holdsNumbers() bool {
	return slices.ContainsFunc(c.words, func(word string) bool {
		_, isNumber := cell.ParseNumber(word)
		return isNumber
	})
}

// markUnknown leaves the column's features to the imputer, so that an unseen word speaks for no category.
func markUnknown[T float32 | float64](row []T, c *column) {
	for _, feature := range c.features {
		row[feature] = T(math.NaN())
	}
}

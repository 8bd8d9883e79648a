package serve

import (
	"bytes"
	"errors"
	"io"
	"math"
	"slices"
	"strconv"
	"sync"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
	"github.com/hebb-ml/hebb/core/jsonval"
	"github.com/hebb-ml/hebb/host"
)

var decoders = sync.Pool{New: func() any { return new(jsontext.Decoder) }}

// jsonRows reads JSON straight into a batch. A tree of values would take many times the body's memory.
type jsonRows struct {
	in      *jsontext.Decoder
	body    []byte
	columns []string // the model's
	label   string   // the member of an object that holds its label, if any

	batch  host.Batch
	labels []host.Label

	// The names of the last object, and where the model's columns are among them.
	names     []string
	positions []int
}

// readJSON reads one row, a list of rows, or {"rows": …, "labels": …}. A row is an array or an object.
func readJSON(body []byte, info *host.Info, label string, labelled bool) (host.Batch, error) {
	decoder := decoders.Get().(*jsontext.Decoder)
	defer decoders.Put(decoder)
	body = bytes.TrimPrefix(body, []byte("\uFEFF"))
	decoder.Reset(bytes.NewBuffer(body))
	r := jsonRows{in: decoder, body: body, columns: info.Columns, label: label}
	r.batch.Cols = info.Cols
	r.batch.Float64 = make([]float64, 0, info.Cols)
	err := r.document()
	if _, isSyntax := errors.AsType[*jsontext.SyntacticError](err); isSyntax || errors.Is(err, io.EOF) {
		err = fault.New(fault.Input, "the body is not JSON: %.200v", err)
	}
	switch {
	case err != nil:
		return host.Batch{}, err
	case r.batch.Rows == 0:
		return host.Batch{}, fault.New(fault.Input, "the request has no rows")
	case !labelled:
		return r.batch, nil
	case len(r.labels) != r.batch.Rows:
		return host.Batch{}, fault.New(fault.Label, `there are %d labels for %d rows: send {"rows": […], "labels": […]}, or name the member that holds an object's label, as in /step?label=species`, len(r.labels), r.batch.Rows)
	}
	return r.batch.WithLabels(r.labels), nil
}

func (r *jsonRows) document() error {
	read := r.rows
	if r.in.PeekKind() == '{' && r.isEnvelope() {
		read = r.envelope
	}
	if err := read(); err != nil {
		return err
	}
	if _, err := r.in.ReadToken(); !errors.Is(err, io.EOF) {
		return fault.New(fault.Input, "text follows the JSON value: put several rows in one array")
	}
	return nil
}

// isEnvelope tells an envelope from one row, which may have a column named rows, but no list in it.
func (r *jsonRows) isEnvelope() (found bool) {
	// A mistake in the text is met again, and reported, when it is read for its rows.
	_ = r.members(func(name string) error {
		if found = name == "rows" && r.in.PeekKind() == '['; found {
			return io.EOF
		}
		return r.in.SkipValue()
	})
	r.in.Reset(bytes.NewBuffer(r.body))
	return found
}

func (r *jsonRows) envelope() error {
	return r.members(func(name string) error {
		switch {
		case name == "rows":
			return r.rows()
		case name == "labels" && r.in.PeekKind() == '[':
			return r.items(func() error {
				value, err := r.in.ReadValue()
				if err != nil {
					return err
				}
				return r.addLabel(value)
			})
		}
		return fault.New(fault.Input, "beside rows there may be only a list named labels, not %.40q", name)
	})
}

// rows reads a list of rows, or one.
func (r *jsonRows) rows() error {
	const punctuation = " \t\r\n:"
	rest := bytes.TrimLeft(r.body[r.in.InputOffset():], punctuation)
	if inner, isArray := bytes.CutPrefix(rest, []byte("[")); isArray {
		if inner = bytes.TrimLeft(inner, punctuation); len(inner) > 0 && (inner[0] == '[' || inner[0] == '{' || inner[0] == ']') {
			return r.items(r.row)
		}
	}
	return r.row()
}

func (r *jsonRows) row() error {
	if r.batch.Rows++; r.batch.Rows > maxRows {
		return errTooManyRows
	}
	switch r.in.PeekKind() {
	case '[':
		return r.array()
	case '{':
		return r.object()
	}
	if err := r.in.SkipValue(); err != nil {
		return err
	}
	return fault.New(fault.Shape, "row %d is neither an array nor an object", r.batch.Rows)
}

func (r *jsonRows) array() error {
	width := 0
	err := r.items(func() error {
		value, err := r.in.ReadValue()
		if width++; err != nil || width > r.batch.Cols {
			return err
		}
		return r.addNumber(value, width-1)
	})
	if err == nil && width != r.batch.Cols {
		return fault.New(fault.Shape, "row %d has %d values, but the model takes %d", r.batch.Rows, width, r.batch.Cols)
	}
	return err
}

func (r *jsonRows) object() error {
	if r.columns == nil {
		return fault.New(fault.Shape, "the model's columns have no names, so send each row as an array")
	}
	names := make([]string, 0, len(r.columns))
	values := make([]jsontext.Value, 0, len(r.columns))
	err := r.members(func(name string) error {
		value, err := r.in.ReadValue()
		if err != nil {
			return err
		}
		if r.label != "" && name == r.label {
			return r.addLabel(value)
		}
		end := int(r.in.InputOffset()) // the decoder's view of a value does not outlast its next read
		names = append(names, name)
		values = append(values, r.body[end-len(value):end])
		return nil
	})
	if err != nil {
		return err
	}
	if r.positions == nil || !slices.Equal(names, r.names) {
		if r.positions, err = data.MatchColumns(r.columns, names); err != nil {
			return fault.New(fault.Shape, "row %d: %v", r.batch.Rows, err)
		}
		r.names = names
	}
	for column, position := range r.positions {
		if err := r.addNumber(values[position], column); err != nil {
			return err
		}
	}
	return nil
}

// addNumber takes null as a missing value, which the model then judges.
func (r *jsonRows) addNumber(value jsontext.Value, column int) (err error) {
	number := math.NaN()
	if value.Kind() != 'n' {
		number, err = strconv.ParseFloat(string(value), 64)
	}
	if err != nil {
		name := strconv.Itoa(column + 1)
		if r.columns != nil {
			name = strconv.Quote(r.columns[column])
		}
		return fault.New(fault.Input, "row %d, column %s: %.40s is not a finite number", r.batch.Rows, name, value)
	}
	r.batch.Float64 = append(r.batch.Float64, number)
	return nil
}

func (r *jsonRows) addLabel(value jsontext.Value) error {
	if len(r.labels) == maxRows {
		return errTooManyRows
	}
	if kind := value.Kind(); kind == '"' || kind == '0' {
		if parsed, err := jsonval.Parse(value); err == nil {
			label, err := data.ParseLabels([]any{parsed})
			r.labels = append(r.labels, label...)
			return err
		}
	}
	return fault.New(fault.Label, "label %d is %.40s, which is neither a string nor a finite number", len(r.labels)+1, value)
}

// items reads the array that comes next, calling each to read an item.
func (r *jsonRows) items(each func() error) error { return r.until(']', each) }

// members reads the object that comes next, calling each to read a member's value.
func (r *jsonRows) members(each func(name string) error) error {
	return r.until('}', func() error {
		name, err := r.in.ReadToken()
		if err != nil {
			return err
		}
		return each(name.String())
	})
}

func (r *jsonRows) until(end jsontext.Kind, each func() error) error {
	_, err := r.in.ReadToken()
	for err == nil && r.in.PeekKind() != end {
		err = each()
	}
	if err == nil {
		_, err = r.in.ReadToken()
	}
	return err
}

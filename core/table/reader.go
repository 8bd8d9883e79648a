package table

import (
	"bytes"
	"errors"
	"io"
	"slices"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
)

const (
	readBytes   = 256 << 10
	maxRowBytes = 32 << 20
)

// Reader reads a table of any length in constant memory. Unlike Parse it cannot look again, so the
// first lines alone decide which columns hold numbers.
type Reader struct {
	source io.Reader
	parser *parser
	held   error // a bad row's, kept until the good rows before it have been handed over
}

// NewReader reads the first lines of source and settles the layout.
func NewReader(source io.Reader, options Options) (*Reader, error) {
	var text []byte
	final := false
	for enough := false; !enough && !final; {
		var err error
		if text, final, err = fill(text, source); err != nil {
			return nil, err
		}
		_, enough = firstLines(text)
	}
	text, err := checkText(text)
	if err != nil {
		return nil, err
	}
	sample, _ := firstLines(text)
	p, err := newParser(text, len(sample), final, options)
	if err != nil {
		return nil, err
	}
	return &Reader{source: source, parser: p}, nil
}

// Read returns the rows that have arrived, at least one, or io.EOF after the last. The batch is
// valid until the next Read. After an error about one row, reading may go on with the next.
func (r *Reader) Read() (data.Batch, error) {
	p := r.parser
	for r.held == nil {
		err := p.row()
		if errors.Is(err, errShort) {
			if len(p.values) > 0 {
				break
			}
			p.text, p.final, err = fill(p.text[:copy(p.text, p.text[p.at:])], r.source)
			p.at = 0
		}
		r.held = err
	}
	if len(p.values) > 0 {
		return p.take(), nil
	}
	err := r.held
	r.held = nil
	return data.Batch{}, err
}

// Notes says how the rows so far were read.
func (r *Reader) Notes() []string { return r.parser.allNotes() }

// fill adds to text until it has gained a line end, or source has ended.
func fill(text []byte, source io.Reader) (_ []byte, final bool, _ error) {
	for {
		if len(text) > maxRowBytes {
			return text, false, fault.New(fault.Limit, "a row of the table is longer than %d bytes, or has a quote that is never closed", maxRowBytes)
		}
		text = slices.Grow(text, readBytes)
		fresh := text[len(text):][:readBytes]
		n, err := source.Read(fresh)
		text = text[:len(text)+n]
		if errors.Is(err, io.EOF) {
			return text, true, nil
		}
		if err != nil || bytes.ContainsAny(fresh[:n], "\r\n") {
			return text, false, err
		}
	}
}

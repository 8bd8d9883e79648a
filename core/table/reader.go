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
	source  io.Reader
	parser  *parser
	pending error      // a bad row's, kept until the good rows before it have been handed over
	failed  error      // the source's, after which nothing more is read
	ends    *lastCells // nil unless SkipCutLine was called
	ahead   *lookahead // nil on one thread
}

// Live is a source whose lines may be slow to come, such as a sensor's. A Reader settles for the lines
// that it has once such a source stalls.
type Live interface {
	io.Reader
	// Stalled waits a little for more to read, and reports whether none came.
	Stalled() bool
}

// Eager is a Live source that can tell when it is ahead of its reader. Only then do other threads read ahead in it.
type Eager interface {
	Live
	// Ready reports whether Read would return at once.
	Ready() bool
}

// RowError is an error about one row. Reading may go on with the next.
type RowError struct{ error }

// Unwrap returns the cause.
func (e RowError) Unwrap() error { return e.error }

// NewReader reads the first lines of source and settles the layout.
func NewReader(source io.Reader, options Options) (*Reader, error) {
	live, _ := source.(Live)
	var text []byte
	for {
		var final bool
		var readErr error
		text, final, readErr = fill(text, source, isArray(text) || isJSON(bytes.TrimPrefix(text, byteOrderMark)))
		enough := final
		if !final && !isArray(text) {
			_, enough = firstLines(bytes.TrimPrefix(text, byteOrderMark))
		}
		if !enough && readErr == nil && !isArray(text) && (live == nil || !live.Stalled()) {
			continue
		}
		p, err := newStreamParser(text, final, options)
		switch {
		case err == nil:
			r := &Reader{source: source, parser: p, failed: readErr}
			if p.usesThreads(options.Threads) {
				r.ahead = &lookahead{source: source, parser: p, threads: options.Threads}
			}
			return r, nil
		case readErr != nil:
			return nil, readErr
		case enough || !errors.Is(err, errNoRows) && !errors.Is(err, errIncomplete):
			return nil, err
		}
	}
}

func newStreamParser(text []byte, final bool, options Options) (*parser, error) {
	text, err := checkText(text)
	if err != nil {
		return nil, err
	}
	options.json = isJSON(text)
	sample, _ := firstLines(text)
	return newParser(text, len(sample), len(sample), final, options)
}

// Read returns the rows that have arrived, at least one, or io.EOF after the last. The batch is
// valid until the next Read, but for its words, which are its own. Only after a RowError may reading go on.
func (r *Reader) Read() (data.Batch, error) {
	p := r.parser
	for i := range p.copies {
		p.copies[i].Cells = p.copies[i].Cells[:0]
	}
	for r.pending == nil {
		switch err := r.row(); {
		case err == nil, errors.Is(err, io.EOF), errors.Is(err, errCutArray), errors.As(err, new(headerError)):
			r.pending = err
		case !errors.Is(err, errIncomplete):
			r.pending = RowError{err}
		case len(p.values) > 0:
			return p.take(), nil
		case r.failed != nil:
			r.pending = r.failed
		default:
			r.refill()
		}
	}
	if len(p.values) > 0 {
		return p.take(), nil
	}
	err := r.pending
	r.pending = nil
	return data.Batch{}, err
}

// refill drops the text that has been read, and waits for more.
func (r *Reader) refill() {
	p := r.parser
	p.text = p.text[:copy(p.text, p.text[p.at:])]
	p.at = 0
	if r.ahead == nil {
		p.text, p.final, r.failed = fill(p.text, r.source, p.byRow)
		return
	}
	p.text, p.final, r.failed = fill(p.text, r.ahead, p.byRow)
	if r.ends == nil { // it must see each row
		r.ahead.catchUp()
	}
}

func (r *Reader) row() error {
	if r.ends != nil {
		return r.ends.row(r.parser)
	}
	return r.parser.row()
}

// Copies has an entry for each of Options.Copy, with the cells of the last batch. It is valid until the next Read.
func (r *Reader) Copies() []Copy { return r.parser.copies }

// FooterLines is how many lines below the data were passed over.
func (r *Reader) FooterLines() int { return r.parser.footerLines }

// Notes says how the rows so far were read.
func (r *Reader) Notes() data.Notes { return r.parser.allNotes() }

// fill adds to text until it has gained a line end, or source has ended. JSON and .npy need have no lines, so anything
// that is added will do for them.
func fill(text []byte, source io.Reader, byRow bool) (_ []byte, final bool, _ error) {
	for {
		if len(text) > data.MaxFileBytes {
			return text, false, errTooLarge
		} else if len(text) > maxRowBytes && !byRow {
			return text, false, fault.New(fault.Limit, "a row of the table is longer than %d bytes, or has a quote that is never closed", maxRowBytes)
		}
		text = slices.Grow(text, readBytes)
		fresh := text[len(text):][:readBytes]
		n, err := source.Read(fresh)
		text = text[:len(text)+n]
		if errors.Is(err, io.EOF) {
			return text, true, nil
		}
		if err != nil || byRow || bytes.ContainsAny(fresh[:n], "\r\n") {
			return text, false, err
		}
	}
}

// Package table reads CSV and TSV text, as people save it, JSON and NumPy's .npy into numbers, words and labels.
//
// The first lines settle the layout: the separator, the header, the decimal mark and what each column
// holds. Whatever is left out is named in a note, and whatever is in doubt is an error that names the cell.
package table

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
)

// Table is a whole file's rows, and notes on how it was read.
type Table struct {
	data.Batch
	Notes data.Notes
	// TextColumns are those that the batch holds as words. They go by name or, without a header, by their
	// number in the file.
	TextColumns []Column
	// Copies has an entry for each of Options.Copy.
	Copies []Copy

	label Column // the column of the labels, if the file has them
}

// Copy is a column's cells as they are spelt, one for each row of a batch.
type Copy struct {
	Name  string // "column 3" where the file has no header
	Cells []string
}

// Parse reads a whole file.
func Parse(text []byte, options Options) (Table, error) {
	if len(text) > data.MaxFileBytes {
		return Table{}, errTooLarge
	}
	text, err := checkText(text)
	if err != nil {
		return Table{}, err
	}
	options.json = options.json || isJSON(text)
	options.whole = true
	sample, _ := firstLines(text)
	table, err := parse(text, len(sample), len(sample), options)
	// The first lines can mislead, as with a column that starts empty. All the lines cannot.
	if err != nil && len(sample) < len(text) && !isArray(text) && !isLimit(err) && !errors.As(err, new(wordError)) {
		table, err = parse(text, len(sample), len(text), options)
	}
	if options.OrTargets && errors.As(err, new(measurementError)) {
		options.Targets = true
		return Parse(text, options)
	}
	return table, err
}

// ParseJSON is Parse for text that must be JSON: one row, an array of rows, or a row on each line. A row is an
// object or an array. The first array is a header only if Options.Header says so.
func ParseJSON(text []byte, options Options) (Table, error) {
	options.json = true
	if options.Header == nil {
		options.Header = new(false)
	}
	return Parse(text, options)
}

// parse reads text, judging its columns by the part of it up to the offset scanned.
func parse(text []byte, sampled, scanned int, options Options) (Table, error) {
	p, err := newParser(text, sampled, scanned, true, options)
	if err != nil {
		return Table{}, err
	}
	limit := min(cmp.Or(options.MaxValues, data.MaxValues), data.MaxValues)
	// A row of text takes a line, and a byte for each of its cells.
	if p.array != nil {
		p.reserve(min(p.array.rows, limit/p.cols) + 1)
	} else {
		p.reserve(min(countParts(text, '\n'), len(text)/p.needed+1, limit/p.cols+1))
	}
	if hasThreads && p.usesThreads(options.Threads) {
		err = p.readSections(options.Threads, limit)
	} else {
		err = p.readRows(noEnd, limit)
	}
	if !errors.Is(err, io.EOF) {
		return Table{}, err
	}
	if p.array == nil {
		p.dropTotals()
	}
	if scanned < len(text) && p.hasMisjudgedWords() {
		return Table{}, errMisjudged
	}
	if options.Labels != nil {
		if err := p.attachLabels(options.Labels, options.Targets); err != nil {
			return Table{}, err
		}
	}
	switch {
	case len(p.values) == 0 && p.unlabelled.count > 0:
		return Table{}, fault.New(fault.Label, "the label column is empty in every row")
	case len(p.values) == 0:
		return Table{}, errNoRows
	case p.labels != nil:
		p.labels.joinStrays(&p.notes)
	}
	batch := p.take()
	table := Table{Batch: batch, Notes: p.allNotes(), TextColumns: p.textColumns(), Copies: p.copies}
	if i := slices.Index(p.roles, labelRole); i >= 0 {
		table.label = p.column(i)
	}
	if options.GuessLabel && !p.hasLabel() && !p.selected {
		return p.withGuessedLabel(table, text, options), nil
	}
	return table, nil
}

// noEnd is an offset beyond any text.
const noEnd = math.MaxInt

// readRows keeps the rows that start before the offset end, up to a limit on their values. After the last row of
// the text it returns io.EOF.
func (p *parser) readRows(end, limit int) error {
	for len(p.values) <= limit {
		if p.at >= end {
			return nil
		}
		if err := p.row(); err != nil {
			return err
		}
	}
	return tooManyValues(limit)
}

var (
	errNoRows    = tableError("the table has no rows of data")
	errMisjudged = tableError("a column that began with words holds numbers")
	errTooLarge  = fault.New(fault.Limit, "a table that is read whole holds at most %d bytes", data.MaxFileBytes)
)

func tableError(format string, args ...any) error { return fault.New(fault.Table, format, args...) }

func isLimit(err error) bool {
	known, ok := errors.AsType[*fault.Error](err)
	return ok && known.Code == fault.Limit
}

func tooManyValues(limit int) error {
	return fault.New(fault.Limit, "the table has more than the %d values that can be read at once", limit)
}

// count spells a number of things.
func count(n int, thing string) string {
	if n != 1 {
		thing += "s"
	}
	return fmt.Sprint(n, " ", thing)
}

// list quotes the first few of some names.
func list(names []string) string {
	const most = 12
	text := ""
	for i, name := range names {
		if i == most {
			return fmt.Sprintf("%s and %d more", text, len(names)-most)
		}
		if i > 0 {
			text += ", "
		}
		text += fmt.Sprintf("%.40q", name)
	}
	return text
}

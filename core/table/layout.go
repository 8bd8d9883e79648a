package table

import (
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/hebb-ml/hebb/core/cell"
	"github.com/hebb-ml/hebb/core/fault"
)

// layout is all that the first lines settle.
type layout struct {
	columnNames
	notation    cell.Notation
	roles       []role   // of each of the file's columns
	needed      int      // cells that a row must have
	cols        int      // values in a row
	columns     []string // their names, or nil
	order       []int    // where each value goes in its row; nil for the file's order
	array       *array   // nil for text
	textColumns []Column
	notes       notes
}

// newLayout finds the separator and the header in the text up to the offset sampled, and what the columns
// hold in the text up to the offset scanned. It returns a scanner at the first row of data.
func newLayout(all scanner, sampled, scanned int, options *Options) (*layout, scanner, error) {
	if isArray(all.text) {
		return arrayLayout(all, options)
	}
	part := func(s scanner, end int) scanner {
		s.text = all.text[:end]
		s.final = all.final && end == len(all.text)
		return s
	}
	s, err := bestSplit(part(all, sampled), options.Separator)
	switch {
	case err != nil:
		return nil, all, err
	case !errors.Is(s.err, io.EOF) && !errors.Is(s.err, errIncomplete):
		return nil, all, s.err
	case len(s.records) == 0:
		return nil, all, errNoRows
	}
	l := &layout{}
	t := newHeaderFinder(s, options)
	first, err := l.readHeader(t)
	if err != nil {
		return nil, all, err
	}
	found := t.body // The header has been found, so its counts can be reused.
	clear(found)
	for i := first; i < len(s.records); i++ {
		l.countKinds(found, &s.records[i])
	}
	if scanned > sampled { // a fault in these rows is for the parser to report
		rest := part(s.rest, scanned)
		r := new(record)
		for rest.record(r) == nil {
			l.countKinds(found, r)
		}
	}
	if err := l.assignRoles(found, options); err != nil {
		return nil, all, err
	}
	return l, part(s.records[first].start, len(all.text)), l.chooseNotation(found, options.Decimal)
}

// readHeader takes the names from the header, and notes the other lines above the data. It returns
// the index of the first row of data.
func (l *layout) readHeader(t *headerFinder) (first int, err error) {
	header, first, err := t.find()
	if err != nil {
		return 0, err
	}
	if first == len(t.records) {
		return 0, errNoRows
	}
	var skipped []string
	for i, r := range t.records[:first] {
		if i != header {
			skipped = append(skipped, strings.Join(texts(r.cells[:r.filled()]), string(rune(r.start.separator))))
		}
	}
	if skipped != nil {
		l.notes.add("passed over %s above the data: %s", count(len(skipped), "line"), list(skipped))
	}
	if header < 0 {
		l.notes.add("found no header, so line %d is data and columns go by their number", t.records[first].start.line)
		return first, nil
	}
	r := t.records[header]
	names := t.names(r)
	if numbers, words := t.inNumericColumns(names); numbers > words && t.options.Header == nil {
		l.notes.add("took the numbers on line %d as the columns' names; if they are data, set header to false", r.start.line)
	}
	if !utf8.Valid(r.start.text[r.start.at:t.records[first].start.at]) { // one call is quicker than one a name
		for _, name := range names {
			if !utf8.Valid(name.text) {
				return 0, notUTF8(r.start.line, name.text)
			}
		}
	}
	l.columnNames = newColumnNames(texts(names), t.width)
	return first, nil
}

func notUTF8(line int, text []byte) error {
	return tableError("line %d has %.40q, which is not UTF-8 text: save the file as CSV in UTF-8", line, text)
}

// countKinds counts the kinds of the cells in a row, unless it is the header again.
func (l *layout) countKinds(found columnCounts, r *record) {
	if !r.equals(l.header) {
		found.add(r.cells)
	}
}

// chooseNotation goes by the cells that are numbers in one notation only. Without any, 1.234 has its
// usual meaning and 1,234 is refused.
func (l *layout) chooseNotation(found columnCounts, decimal string) error {
	var points, commas int32
	for i, r := range l.roles {
		if r == valueRole {
			points += found[i].kinds[cell.PointNumber]
			commas += found[i].kinds[cell.CommaNumber]
		}
	}
	switch {
	case decimal == ",", decimal == "" && commas > points:
		l.notation = cell.DecimalComma
	case decimal == ".", decimal == "" && points > 0:
		l.notation = cell.DecimalPoint
	case decimal == "":
		l.notation = cell.Plain
	default:
		return fault.New(fault.Option, `decimal must be "." or ",", not %q`, decimal)
	}
	return nil
}

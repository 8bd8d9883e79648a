package table

import (
	"errors"
	"io"
	"iter"
	"strconv"
	"unicode/utf8"

	"github.com/hebb-ml/hebb/core/cell"
	"github.com/hebb-ml/hebb/core/data"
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
	byRow       bool     // the file has rows but no lines, as JSON and .npy do
	selected    bool     // only the columns that were asked for by name are read
	wordColumns []wordColumn
	copied      []int // the columns of Options.Copy
	selection   *data.Selection
	notes       data.Notes
}

// wordColumn is a column that is read as words.
type wordColumn struct {
	dictionary
	column, place int  // in the file, and in the batch
	categorical   bool // by order, rather than by what it holds
	invalid       bool // a word that is not UTF-8 has been noted
	beganEmpty    bool // the lines that were judged have nothing in it
}

// newLayout finds the separator and the header in the text up to the offset sampled, and what the columns
// hold in the text up to the offset scanned. It returns a scanner at the first row of data.
func newLayout(all scanner, sampled, scanned int, options *Options) (*layout, scanner, error) {
	if isArray(all.text) {
		return arrayLayout(all, options)
	}
	if options.json {
		return jsonLayout(all, scanned == len(all.text), options)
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
	s = aboveNextHeader(s, options)
	l := &layout{}
	t := newHeaderFinder(s, options)
	first, err := l.readHeader(t)
	if err != nil {
		return nil, all, err
	}
	rows := func(yield func(*record) bool) {
		isData := func(r *record) bool { return len(r.cells) >= t.used && !r.equals(l.header) }
		for i := first; i < len(s.records); i++ {
			if r := &s.records[i]; isData(r) && !yield(r) {
				return
			}
		}
		if scanned > sampled { // a fault in these rows is for the parser to report
			rest := part(s.rest, scanned)
			for r := new(record); rest.record(r) == nil && !l.isRearrangedBy(r); {
				if isData(r) && !yield(r) {
					return
				}
			}
		}
	}
	found := t.body // The header has been found, so its counts can be reused.
	clear(found)
	for r := range rows {
		found.add(r.cells)
	}
	start := s.records[first].start
	if options.EmptyRows && t.levels == nil {
		start = t.after(first - 1)
	}
	return l, part(start, len(all.text)), l.settle(found, rows, options)
}

// settle decides what becomes of each column, given the counts of the cells in some rows.
func (l *layout) settle(found columnCounts, rows iter.Seq[*record], options *Options) error {
	found.judge(rows)
	if err := l.assignRoles(found, options); err != nil {
		return err
	}
	return l.chooseNotation(found, options.Decimal, options.Targets)
}

// place is how a message refers to a line.
func (l *layout) place(line int) string {
	if l.byRow {
		return "row " + strconv.Itoa(line)
	}
	return "line " + strconv.Itoa(line)
}

func (l *layout) textColumns() (columns []Column) {
	for i := range l.wordColumns {
		columns = append(columns, l.column(l.wordColumns[i].column))
	}
	return columns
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
		if i < header || i >= header+max(1, len(t.levels)) || header < 0 {
			skipped = append(skipped, r.String())
		}
	}
	if skipped != nil {
		l.notes.Add(data.NoteLayout, "", "passed over %s above the data: %s", count(len(skipped), "line"), list(skipped))
	}
	if header < 0 {
		l.notes.Add(data.NoteLayout, "", "found no header, so line %d is data and columns go by their number", t.records[first].start.line)
		return first, nil
	}
	r := t.records[header]
	names := t.names(r)
	if t.levels != nil {
		l.notes.Add(data.NoteLayout, "", "joined the %d header rows from line %d on into the columns' names", len(t.levels), r.start.line)
		names = t.joinLevels()
	} else if numbers, words := t.inNumericColumns(names); numbers > words && t.options.Header == nil {
		l.notes.Add(data.NoteLayout, "", "took the numbers on line %d as the columns' names; if they are data, set header to false", r.start.line)
	}
	if !utf8.Valid(r.start.text[r.start.at:t.records[first].start.at]) { // one call is quicker than one a name
		for _, name := range names {
			if !utf8.Valid(name.text) {
				return 0, notUTF8(r.start.line, name.text)
			}
		}
	}
	l.columnNames = newColumnNames(texts(names), t.width)
	l.lacksFirst = t.levels == nil && len(names) > len(r.cells)
	return first, nil
}

const encodingAdvice = `set encoding to the file's own, such as "windows-1252", or save it as CSV in UTF-8`

func notUTF8(line int, text []byte) error {
	return tableError("line %d has %.40q, which is not UTF-8 text: %s", line, text, encodingAdvice)
}

// chooseNotation goes by the cells that are numbers in one notation only. Without any, 1.234 has its
// usual meaning and 1,234 is refused.
func (l *layout) chooseNotation(found columnCounts, decimal string, hasTargets bool) error {
	var points, commas int32
	for i, r := range l.roles {
		if r == valueRole || r == amountRole || r == labelRole && hasTargets {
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

package table

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"unicode/utf8"

	"github.com/hebb-ml/hebb/core/data"
	"github.com/hebb-ml/hebb/core/fault"
)

// role is what becomes of a column.
type role uint8

const (
	valueRole role = iota
	labelRole
	ignoredRole
	textRole  // left out for holding words
	emptyRole // left out for holding nothing
)

// layout is all that the first lines settle.
type layout struct {
	heading
	notation
	header  [][]byte // as written, to know it when it comes again
	roles   []role   // of each of the file's columns
	needed  int      // cells that a row must have
	cols    int      // values in a row
	columns []string // their names, or nil
	order   []int    // where each value goes in its row; nil for the file's order
	array   *array   // nil for text
	notes   notes
}

// newLayout studies the text up to the offset surveyed, and returns a scanner at the first row of data.
func newLayout(all scanner, surveyed int, options *Options) (*layout, scanner, error) {
	if isArray(all.text) {
		return arrayLayout(all, options)
	}
	part := func(s scanner, end int) scanner {
		s.text, s.final = all.text[:end], all.final && end == len(all.text)
		return s
	}
	sample, _ := firstLines(all.text)
	s, err := bestSplit(part(all, len(sample)), options.Separator)
	switch {
	case err != nil:
		return nil, all, err
	case !errors.Is(s.err, io.EOF) && !errors.Is(s.err, errShort):
		return nil, all, s.err
	case len(s.records) == 0:
		return nil, all, errNoRows
	}
	l := &layout{}
	t := newTop(s, options)
	start, err := l.readTop(t)
	if err != nil {
		return nil, all, err
	}
	found := survey(part(start, surveyed), t.width, l.header)
	if err := l.assignRoles(found, options); err != nil {
		return nil, all, err
	}
	return l, part(start, len(all.text)), l.chooseNotation(found, options.Decimal)
}

// readTop takes the names from the header, and notes the other lines above the data.
func (l *layout) readTop(t *top) (start scanner, err error) {
	header, first, err := t.find()
	if err != nil {
		return start, err
	}
	if first == len(t.records) {
		return start, errNoRows
	}
	var skipped []string
	for i, r := range t.records[:first] {
		if i != header {
			skipped = append(skipped, string(bytes.Join(r.cells[:r.filled()], []byte{r.start.separator})))
		}
	}
	if skipped != nil {
		l.notes.add("passed over %s above the data: %s", count(len(skipped), "line"), list(skipped))
	}
	if header < 0 {
		l.notes.add("found no header, so line %d is data and columns go by their number", t.records[first].start.line)
		return t.records[first].start, nil
	}
	r := t.records[header]
	names := t.names(r)
	if numbers, words := t.inNumericColumns(names); numbers > words && t.options.Header == nil {
		l.notes.add("took the numbers on line %d as the columns' names; if they are data, set header to false", r.start.line)
	}
	for _, cell := range names {
		if !utf8.Valid(cell) {
			return start, notUTF8(r.start.line, cell)
		}
		l.header = append(l.header, bytes.Clone(cell))
	}
	l.heading = newHeading(names, t.width)
	return t.records[first].start, nil
}

func notUTF8(line int, cell []byte) error {
	return problem("line %d has %.40q, which is not UTF-8 text: save the file as CSV in UTF-8", line, cell)
}

// survey tallies the rows of s. It leaves any fault in them for the parser to report.
func survey(s scanner, width int, header [][]byte) tallies {
	found := make(tallies, width)
	for r, err := s.record(nil); err == nil; r, err = s.record(r.cells) {
		if !slices.EqualFunc(r.cells, header, bytes.Equal) {
			found.add(r.cells)
		}
	}
	return found
}

func (l *layout) assignRoles(found tallies, options *Options) error {
	l.roles = make([]role, len(found))
	if err := l.assignNamed(options); err != nil {
		return err
	}
	if options.FindLabel && options.Label == (Column{}) {
		if err := l.findLabel(found, options.Columns); err != nil {
			return err
		}
	}
	if options.Columns != nil && l.names != nil {
		if err := l.selectColumns(options.Columns); err != nil {
			return err
		}
	} else if err := l.keepNumbers(found, max(options.Width, len(options.Columns))); err != nil {
		return err
	}
	for i, r := range l.roles {
		if r == valueRole || r == labelRole || !found[i].empty() {
			l.needed = i + 1
		}
	}
	if l.cols > data.MaxColumns {
		return fault.New(fault.Limit, "the table has %d columns, but a row may have %d", l.cols, data.MaxColumns)
	}
	return nil
}

func (l *layout) assignNamed(options *Options) error {
	for _, column := range options.Ignore {
		i, err := l.pick("ignore", column, len(l.roles))
		if err != nil {
			return err
		}
		l.roles[i] = ignoredRole
	}
	if options.Label == (Column{}) {
		return nil
	}
	i, err := l.pick("label", options.Label, len(l.roles))
	if err != nil {
		return err
	}
	if l.roles[i] == ignoredRole {
		return fault.New(fault.Option, "%s is both the label and ignored", l.name(i))
	}
	l.roles[i] = labelRole
	return nil
}

// selectColumns reads the wanted columns, whatever they seem to hold, and no others.
func (l *layout) selectColumns(wanted []string) error {
	if len(wanted) == 0 {
		return fault.New(fault.Option, "columns names no column")
	}
	places := map[int]int{}
	var missing []string
	for place, name := range wanted {
		i := l.index(name)
		if _, taken := places[i]; i < 0 || taken {
			missing = append(missing, name)
		} else if l.roles[i] != valueRole {
			return fault.New(fault.Option, "%s is needed for its values, so it cannot be the label or ignored", l.name(i))
		}
		places[i] = place
	}
	if missing != nil {
		return fault.New(fault.Shape, "the table has no column %s; its columns are %s", list(missing), list(l.names))
	}
	for i, r := range l.roles {
		if place, ok := places[i]; ok {
			l.order = append(l.order, place)
		} else if r == valueRole {
			l.roles[i] = ignoredRole
		}
	}
	if slices.IsSorted(l.order) {
		l.order = nil
	}
	l.cols, l.columns = len(wanted), slices.Clone(wanted)
	return nil
}

// keepNumbers reads the columns that hold numbers. Given a width, it keeps empty ones to make it up.
func (l *layout) keepNumbers(found tallies, width int) error {
	var empty []int
	for i := range found {
		switch {
		case l.roles[i] != valueRole:
		case found[i].empty():
			l.roles[i], empty = emptyRole, append(empty, i)
		case i == 0 && l.startsWithRowNames(&found[0]):
			l.roles[i] = ignoredRole
			l.notes.add("left out column 1, which has no name and holds row names")
		case !found[i].numeric():
			l.roles[i] = textRole
			l.notes.add("left out %s, which holds text such as %.40q", l.name(i), found[i].firstWord)
		default:
			l.cols++
		}
	}
	for _, i := range empty {
		if l.cols < width {
			l.roles[i] = valueRole
			l.cols++
		} else if i < len(found)-1 || i < len(l.header) && len(l.header[i]) > 0 {
			l.notes.add("left out %s, which is empty", l.name(i))
		}
	}
	if l.cols == 0 {
		return problem("the table has no column of numbers")
	}
	if width > 0 && l.cols != width {
		return fault.New(fault.Shape, "the table has %s of numbers, but %d are wanted and cannot be matched by name; ignore any that are extra", count(l.cols, "column"), width)
	}
	for i, name := range l.names {
		if l.roles[i] == valueRole {
			l.columns = append(l.columns, name)
		}
	}
	return nil
}

// startsWithRowNames recognises the index that R and pandas write.
func (l *layout) startsWithRowNames(first *tally) bool {
	return len(l.header) > 0 && (len(l.header[0]) == 0 || l.names[0] == "Unnamed: 0") && first.numbers == first.forms[whole]
}

// chooseNotation goes by the cells that are numbers in one notation only. Without any, 1.234 has its
// usual meaning and 1,234 is refused.
func (l *layout) chooseNotation(found tallies, decimal string) error {
	points, commas := 0, 0
	for i, r := range l.roles {
		if r == valueRole {
			points, commas = points+found[i].forms[pointNumber], commas+found[i].forms[commaNumber]
		}
	}
	switch {
	case decimal == ",", decimal == "" && commas > points:
		l.notation = decimalComma
	case decimal == ".", decimal == "" && points > 0:
		l.notation = decimalPoint
	case decimal == "":
		l.notation = plain
	default:
		return fault.New(fault.Option, `decimal must be "." or ",", not %q`, decimal)
	}
	return nil
}

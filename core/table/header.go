package table

import (
	"bytes"
	"slices"

	"github.com/hebb-ml/hebb/core/cell"
	"github.com/hebb-ml/hebb/core/data"
)

// headerFinder finds where the titles end, which row is the header, and where the data begins.
type headerFinder struct {
	split
	options *Options
	body    columnCounts // of the sample's later rows, which are data if any are
	used    int          // the width, less empty columns at the end
	numeric int          // how many columns hold numbers
	levels  []record     // the rows of a header that has several, once find has found them
}

func newHeaderFinder(s split, options *Options) *headerFinder {
	t := &headerFinder{split: s, options: options, body: make(columnCounts, s.width)}
	full := make([]*record, 0, len(s.records))
	for i := range s.records {
		if r := &s.records[i]; len(r.cells) == s.width {
			full = append(full, r)
		}
	}
	for _, r := range full[len(full)/2:] {
		t.body.add(r.cells)
		t.used = max(t.used, r.filled())
	}
	for i := range t.body {
		if t.body[i].numeric() {
			t.numeric++
		}
	}
	return t
}

// find returns the indexes of the header, or −1, and of the first row of data.
func (t *headerFinder) find() (header, first int, err error) {
	firstNumeric := slices.IndexFunc(t.records, func(r record) bool {
		numbers, _ := t.inNumericColumns(r.cells)
		return t.fits(r) && 2*numbers > t.numeric
	})
	if firstNumeric < 0 {
		firstNumeric = len(t.records) - 1
	}
	forced := t.options.Header
	if forced == nil || *forced {
		if header, first = t.findLevels(firstNumeric); t.levels != nil {
			return header, first, t.checkTitles(header)
		}
	}
	if header = t.headerUpTo(firstNumeric); header >= 0 && (forced == nil || *forced) {
		header = t.lastArrangement(header, firstNumeric)
		first = header + 1
		for first < firstNumeric && t.isUnits(t.records[first]) && !t.holdsCategories(first) {
			first++
		}
		if first < len(t.records) && !t.records[first].cells[0].kind.IsNumber() {
			first += t.countAxes(first, false)
		}
		return header, first, t.checkTitles(header)
	}
	for first < firstNumeric && t.isTitle(t.records[first]) {
		first++
	}
	if err := t.checkTitles(first); err != nil {
		return 0, 0, err
	}
	if forced == nil || *forced {
		if axes := t.countAxes(first, true); axes > 0 || forced != nil {
			return first, first + max(1, axes), nil
		}
	}
	if forced == nil && first > 0 {
		err = t.checkLastTitle(t.records[first-1])
	}
	return -1, first, err
}

func (t *headerFinder) fits(r record) bool { return len(r.cells) >= t.used && r.filled() <= t.width }

// inNumericColumns counts the numbers and words that a row has where the body has numbers.
func (t *headerFinder) inNumericColumns(cells []token) (numbers, words int) {
	for i := range min(len(cells), t.width) {
		if !t.body[i].numeric() {
			continue
		}
		if f := cells[i].kind; f == cell.Word {
			words++
		} else if f != cell.Blank {
			numbers++
		}
	}
	return numbers, words
}

// names lines up a row's cells with the columns, or returns nil if they do not fit.
func (t *headerFinder) names(r record) []token {
	if first, ok := bytes.CutPrefix(r.cells[0].text, []byte("# ")); ok { // NumPy's header
		r.cells = slices.Concat([]token{newToken(first)}, r.cells[1:])
	} else if string(r.cells[0].text) == "#" && len(r.cells) == t.width+1 {
		r.cells = r.cells[1:]
	}
	switch {
	case t.fits(r):
		return r.cells
	case len(r.cells) == t.used-1 && t.used > 2 && t.hasRowNames(): // R gives these no name
		return slices.Concat([]token{{}}, r.cells)
	}
	return nil
}

func (t *headerFinder) hasRowNames() bool {
	seen := map[string]bool{}
	for _, r := range t.records[len(t.records)/2:] {
		if f := r.cells[0].kind; f != cell.Word && f != cell.Whole || seen[string(r.cells[0].text)] {
			return false
		}
		seen[string(r.cells[0].text)] = true
	}
	return true
}

// headerUpTo picks the row with most of the names that the options ask for, and then with most
// different names. That passes over a row of groups above it and a row of units below.
func (t *headerFinder) headerUpTo(last int) int {
	type candidate struct {
		row, asked int
		names      []token
	}
	wanted := t.options.wantedNames()
	best := candidate{row: -1}
	for i, r := range t.records[:last+1] {
		names := t.names(r)
		asked := t.countWanted(i, names, wanted)
		numbers, words := t.inNumericColumns(names)
		mostlyWords := words > numbers || words == numbers && words > 1
		if t.numeric == 0 { // every row is words, so only the first that fits is a likely header
			mostlyWords = i == slices.IndexFunc(t.records, func(r record) bool { return t.names(r) != nil && !t.isPadded(r) })
		}
		if asked < best.asked || asked == 0 && (!mostlyWords || t.isPadded(r) || t.holdsCategories(i)) {
			continue
		}
		if asked > best.asked || best.row < 0 && slices.ContainsFunc(names, isFilled) || len(distinct(names)) > len(distinct(best.names)) {
			best = candidate{i, asked, names}
		}
	}
	return best.row
}

func isFilled(c token) bool { return len(c.text) > 0 }

func distinct(names []token) map[string]bool {
	set := make(map[string]bool, len(names))
	for _, name := range names {
		if isFilled(name) {
			set[string(name.text)] = true
		}
	}
	return set
}

// countWanted counts the cells of a row that are names which the options ask for.
func (t *headerFinder) countWanted(row int, names []token, wanted map[string]bool) (asked int) {
	if wanted == nil {
		return 0
	}
	for column, name := range names {
		if name.kind == cell.Word && wanted[data.FoldName(string(name.text))] && !t.recurs(row, column, name.text) {
			asked++
		}
	}
	if columns := t.options.Columns; row == 0 && len(columns) > max(1, asked) {
		present := distinct(names)
		if !slices.ContainsFunc(columns, func(name string) bool { return !present[name] }) {
			return len(columns) // all the names are there, though they may be numbers
		}
	}
	return asked
}

// recurs reports whether other rows below repeat a cell, as they do a class but not a column's name.
func (t *headerFinder) recurs(row, column int, text []byte) bool {
	return slices.ContainsFunc(t.records[row+1:], func(r record) bool {
		return column < len(r.cells) && bytes.Equal(r.cells[column].text, text) &&
			!slices.EqualFunc(r.cells, t.records[row].cells, func(a, b token) bool { return bytes.Equal(a.text, b.text) })
	})
}

// holdsCategories recognises a row of data whose words recur below it: all of those in columns of numbers or,
// in a table without any, half of them.
func (t *headerFinder) holdsCategories(row int) bool {
	cells := t.records[row].cells
	recurring, unique := 0, 0
	for i, c := range cells[:min(len(cells), t.width)] {
		switch {
		case c.kind != cell.Word || t.numeric > 0 && !t.body[i].numeric():
		case t.recurs(row, i, c.text):
			recurring++
		case t.numeric > 0:
			return false
		default:
			unique++
		}
	}
	return recurring > 0 && recurring >= unique
}

// after returns a scanner just past a row, or at the start for row −1.
func (t *headerFinder) after(row int) scanner {
	s := t.records[max(row, 0)].start
	if row < 0 {
		s.at = 0
		s.line = 1
	} else {
		_ = s.record(new(record)) // it has been read once without a fault
	}
	return s
}

// isPadded recognises a title that a spreadsheet has filled out with separators.
func (t *headerFinder) isPadded(r record) bool {
	return r.filled() == 1 && t.used > 1 && r.cells[0].kind == cell.Word
}

func (t *headerFinder) isTitle(r record) bool {
	return !t.fits(r) || t.isPadded(r) && t.body[0].numeric()
}

// isUnits asks for two words, since one alone may be a slip in a row of data.
func (t *headerFinder) isUnits(r record) bool {
	numbers, words := t.inNumericColumns(r.cells)
	return numbers == 0 && words > 1
}

// checkTitles refuses to pass over a row of numbers as if it were a title.
func (t *headerFinder) checkTitles(end int) error {
	for _, r := range t.records[:end] {
		var all kindCounts
		for i := range r.cells {
			all.add(&r.cells[i])
		}
		if all.numbers > all.kinds[cell.Word] && !t.fits(r) && r.cells[0].kind != cell.Word {
			return raggedRow(r.start.line, len(r.cells), t.width)
		}
	}
	return nil
}

// checkLastTitle refuses the line above a table without a header, if it may be a header after all.
func (t *headerFinder) checkLastTitle(r record) error {
	switch separator := r.start.separator; {
	case r.filled() > 1 && separator != ' ' && !t.fits(r) && !bytes.HasPrefix(r.cells[0].text, []byte("#")):
		return tableError("line %d has %s, but the rows below have %s; if it is a title, set header to false",
			r.start.line, count(len(r.cells), "name"), count(t.width, "cell"))
	case separator == ',' && t.width == 2 && t.body[1].kinds[cell.Whole] == t.body[1].numbers && t.numeric == 2 && t.body[0].kinds[cell.PointNumber] == 0:
		return tableError("line %d is a title above two columns, or names one column with decimal commas; set header to false, or the separator to ;", r.start.line)
	}
	return nil
}

func raggedRow(line, cells, width int) error {
	return tableError("line %d has %s, but the table has %s", line, count(cells, "cell"), count(width, "column"))
}

package table

import (
	"bytes"
	"slices"
)

// top finds where the titles end, which row is the header, and where the data begins.
type top struct {
	split
	options *Options
	body    tallies // of the sample's later rows, which are data if any are
	used    int     // the width, less empty columns at the end
	numeric int     // how many columns hold numbers
}

func newTop(s split, options *Options) *top {
	t := &top{split: s, options: options, body: make(tallies, s.width)}
	rows := slices.DeleteFunc(slices.Clone(s.records), func(r record) bool { return len(r.cells) != s.width })
	for _, r := range rows[len(rows)/2:] {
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
func (t *top) find() (header, first int, err error) {
	solid := slices.IndexFunc(t.records, func(r record) bool {
		numbers, _ := t.inNumericColumns(r.cells)
		return t.fits(r) && 2*numbers > t.numeric
	})
	if solid < 0 {
		solid = len(t.records) - 1
	}
	forced := t.options.Header
	if header = t.headerUpTo(solid); header >= 0 && (forced == nil || *forced) {
		for first = header + 1; first < solid && t.isUnits(t.records[first]); {
			first++
		}
		return header, first, t.checkTitles(header)
	}
	for first < solid && t.isTitle(t.records[first]) {
		first++
	}
	if err := t.checkTitles(first); err != nil {
		return 0, 0, err
	}
	if forced != nil && *forced || forced == nil && t.isAxis(first) {
		return first, first + 1, nil
	}
	if forced == nil && first > 0 {
		err = t.checkLastTitle(t.records[first-1])
	}
	return -1, first, err
}

func (t *top) fits(r record) bool { return len(r.cells) >= t.used && r.filled() <= t.width }

// inNumericColumns counts the numbers and words that a row has where the body has numbers.
func (t *top) inNumericColumns(cells [][]byte) (numbers, words int) {
	for i, cell := range cells[:min(len(cells), t.width)] {
		if !t.body[i].numeric() {
			continue
		}
		if f := formOf(cell); f == word {
			words++
		} else if f != blank {
			numbers++
		}
	}
	return numbers, words
}

// names lines up a row's cells with the columns, or returns nil if they do not fit.
func (t *top) names(r record) [][]byte {
	if first, ok := bytes.CutPrefix(r.cells[0], []byte("# ")); ok { // NumPy's header
		r.cells = slices.Concat([][]byte{first}, r.cells[1:])
	} else if string(r.cells[0]) == "#" && len(r.cells) == t.width+1 {
		r.cells = r.cells[1:]
	}
	switch {
	case t.fits(r):
		return r.cells
	case len(r.cells) == t.used-1 && t.used > 2 && t.hasRowNames(): // R gives these no name
		return slices.Concat([][]byte{nil}, r.cells)
	}
	return nil
}

func (t *top) hasRowNames() bool {
	seen := map[string]bool{}
	for _, r := range t.records[len(t.records)/2:] {
		if f := formOf(r.cells[0]); f != word && f != whole || seen[string(r.cells[0])] {
			return false
		}
		seen[string(r.cells[0])] = true
	}
	return true
}

// headerUpTo picks the row with most of the names that the options ask for, and then with most
// different names. That passes over a row of groups above it and a row of units below.
func (t *top) headerUpTo(last int) int {
	wanted := t.wantedNames()
	best, bestScore := -1, 0
	for i, r := range t.records[:last+1] {
		names := t.names(r)
		distinct, asked := map[string]bool{}, 0
		for column, name := range names {
			if len(name) > 0 {
				distinct[string(name)] = true
			}
			if wanted[fold(string(name))] && formOf(name) == word && !t.recurs(i, column, name) {
				asked++
			}
		}
		if i == 0 && len(t.options.Columns) > 1 && !slices.ContainsFunc(t.options.Columns, func(name string) bool { return !distinct[name] }) {
			asked = max(asked, len(t.options.Columns)) // all the names are there, though they may be numbers
		}
		numbers, words := t.inNumericColumns(names)
		wordy := t.numeric == 0 || words > numbers || words == numbers && words > 1
		if score := asked*maxCells + len(distinct); score > bestScore && (asked > 0 || wordy && !t.isPadded(r)) {
			best, bestScore = i, score
		}
	}
	return best
}

func (t *top) wantedNames() map[string]bool {
	wanted := map[string]bool{fold(t.options.Label.Name): true}
	for _, column := range t.options.Ignore {
		wanted[fold(column.Name)] = true
	}
	for _, name := range t.options.Columns {
		wanted[fold(name)] = true
	}
	return wanted
}

// recurs reports whether the next rows repeat a cell, as they do a class but not a column's name.
func (t *top) recurs(row, column int, cell []byte) bool {
	return slices.ContainsFunc(t.records[row+1:], func(r record) bool {
		numbers := 0
		if column < len(r.cells) && bytes.Equal(r.cells[column], cell) {
			numbers, _ = t.inNumericColumns(r.cells)
		}
		return numbers > 0
	})
}

// isPadded recognises a title that a spreadsheet has filled out with separators.
func (t *top) isPadded(r record) bool {
	return r.filled() == 1 && t.used > 1 && formOf(r.cells[0]) == word
}

func (t *top) isTitle(r record) bool { return !t.fits(r) || t.isPadded(r) && t.body[0].numeric() }

// isUnits asks for two words, since one alone may be a slip in a row of data.
func (t *top) isUnits(r record) bool {
	numbers, words := t.inNumericColumns(r.cells)
	return numbers == 0 && words > 1
}

// checkTitles refuses to pass over a row of numbers as if it were a title.
func (t *top) checkTitles(end int) error {
	for _, r := range t.records[:end] {
		var all tally
		for _, cell := range r.cells {
			all.add(cell)
		}
		if all.numbers > all.forms[word] && !t.fits(r) && formOf(r.cells[0]) != word {
			return raggedRow(r.start.line, len(r.cells), t.width)
		}
	}
	return nil
}

// checkLastTitle refuses the line above a table without a header, if it may be a header after all.
func (t *top) checkLastTitle(r record) error {
	switch separator := r.start.separator; {
	case r.filled() > 1 && separator != ' ' && !t.fits(r) && !bytes.HasPrefix(r.cells[0], []byte("#")):
		return problem("line %d has %s, but the rows below have %s; if it is a title, set header to false",
			r.start.line, count(len(r.cells), "name"), count(t.width, "cell"))
	case separator == ',' && t.width == 2 && t.body[1].forms[whole] == t.body[1].numbers && t.numeric == 2 && t.body[0].forms[pointNumber] == 0:
		return problem("line %d is a title above two columns, or names one column with decimal commas; set header to false, or the separator to ;", r.start.line)
	}
	return nil
}

func raggedRow(line, cells, width int) error {
	return problem("line %d has %s, but the table has %s", line, count(cells, "cell"), count(width, "column"))
}

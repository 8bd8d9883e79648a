package table

import (
	"bytes"
	"unicode/utf8"
)

// cellKind is what a cell looks like before the file's notation is known.
type cellKind uint8

const (
	blank       cellKind = iota // empty, or a word for that
	word                        // not a number
	whole                       // digits alone
	eitherMark                  // a number in both notations, such as 1,234 or -5
	pointNumber                 // such as 1.5
	commaNumber                 // such as 1,5
	amount                      // such as $5 or 5%, which is meant as a number but is not read as one
	kindCount
)

func (f cellKind) isNumber() bool { return f >= whole }

func kindOf(cell []byte) cellKind {
	if len(cell) > 0 && cell[0]|0x20 >= 'a' && cell[0]|0x20 <= 'z' && cell[0]|0x20 != 'n' { // not NA, null or the like
		return word
	}
	size, f := leadingDecimal(cell, 0)
	if size == len(cell) {
		return f
	}
	if (f == pointNumber || f == commaNumber) && (cell[size] == ',' || cell[size] == '.') { // as under a wrong separator
		return word
	}
	if isMissing(cell) {
		return blank
	}
	for _, c := range cell {
		if c > '9' && c < utf8.RuneSelf && c|0x20 != 'e' { // no number has such a character
			return word
		}
	}
	_, point := decimalPoint.read(cell)
	_, comma := decimalComma.read(cell)
	switch {
	case point && comma:
		return eitherMark
	case point:
		return pointNumber
	case comma:
		return commaNumber
	}
	if isAmount(cell) {
		return amount
	}
	return word
}

func isAmount(cell []byte) bool {
	if cell[0]-'+' <= '9'-'+' && cell[len(cell)-1]-'+' <= '9'-'+' { // digits and their marks; Trim is slow to find that out
		return false
	}
	bare := bytes.Trim(cell, "$€£¥% \u00a0")
	return len(bare) < len(cell) && kindOf(bare).isNumber()
}

// leadingDecimal measures the commonest kind of number, such as 7, -12.5 or 0,25, at the start of text, and
// gives its kind without reading it. The separator is no decimal mark. Without such a number, size is 0.
func leadingDecimal(text []byte, separator byte) (size int, _ cellKind) {
	const maxDigits = 300 // more may overflow
	sign := 0
	if len(text) > 0 && text[0] == '-' {
		sign = 1
	}
	digits := leadingDigits(text[sign:])
	if digits == 0 {
		return 0, blank
	}
	size = sign + digits
	places := 0
	if size < len(text) && (text[size] == '.' || text[size] == ',') && text[size] != separator {
		places = leadingDigits(text[size+1:])
	}
	switch {
	case places == 0 && sign == 0:
		return size, whole
	case digits > maxDigits:
		return 0, blank
	case places == 0:
		return size, eitherMark
	case places == 3 && digits <= 3 && text[sign] != '0': // the mark may be grouping thousands
		return size + 4, eitherMark
	case text[size] == '.':
		return size + 1 + places, pointNumber
	}
	return size + 1 + places, commaNumber
}

// isMissing reports whether a cell stands for no value.
func isMissing(cell []byte) bool {
	var buffer [4]byte
	if len(cell) > len(buffer) {
		return false
	}
	lower := buffer[:len(cell)]
	for i, c := range cell {
		lower[i] = c
		if c-'A' < 26 {
			lower[i] += 'a' - 'A'
		}
	}
	switch string(lower) {
	case "", "?", "na", "n/a", "#n/a", "<na>", "nan", "-nan", "null":
		return true
	}
	return false
}

// kindCounts counts the kinds of one column's cells.
type kindCounts struct {
	kinds      [kindCount]int32
	numbers    int32
	otherWords int32
	firstWord  []byte
}

func (t *kindCounts) add(c *cell) {
	t.kinds[c.kind]++
	switch {
	case c.kind.isNumber():
		t.numbers++
	case c.kind == word && t.firstWord == nil:
		t.firstWord = c.text
	case c.kind == word && !bytes.Equal(c.text, t.firstWord):
		t.otherWords++
	}
}

// numeric counts the repeats of a word once, so that a column of measurements with many a "<LOD"
// is refused by the cell rather than left out as text.
func (t *kindCounts) numeric() bool { return t.numbers > t.otherWords }

func (t *kindCounts) empty() bool { return t.numbers+t.kinds[word] == 0 }

type columnCounts []kindCounts

func (t columnCounts) add(cells []cell) {
	for i := range min(len(cells), len(t)) {
		t[i].add(&cells[i])
	}
}
